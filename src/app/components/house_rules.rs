//! Who starts, and the house rules folded away under that.

use leptos::prelude::*;
use mancala::{
    game::{
        choices::{Mode, Starter},
        session::Deal,
        sheet::{self, Rule, Sheet},
    },
    rules::{Capture, Seeds, Sowing},
    words::{opponents, rules},
};

use super::fields::{Choice, named};

#[component]
pub(super) fn HouseRules(sheet: RwSignal<Sheet>, mode: Memo<Mode>) -> impl IntoView {
    let house = Memo::new(move |_| sheet.read().choices().house);
    let change = move |rule| sheet.write().reduce(sheet::Choice::Rule(rule));
    let starters = move || {
        let mode = mode.get();
        view! {
            <Choice
                legend=opponents::FIRST_MOVE
                options=named(Starter::ALL.iter().copied(), |it| opponents::starter(it, mode))
                chosen=Signal::derive(move || sheet.read().choices().starter)
                on_choose=move |starter| change(Rule::Starter(starter))
            />
        }
    };
    let has_fair_boards = Memo::new(move |_| house.get().has_fair_boards());
    let boards = move || {
        let deals =
            Deal::ALL.iter().copied().filter(|&it| it != Deal::Fair || has_fair_boards.get());
        view! {
            <Choice
                legend=opponents::BOARD
                options=named(deals, opponents::deal)
                chosen=Signal::derive(move || house.get().deal)
                on_choose=move |deal| change(Rule::Deal(deal))
            />
        }
    };
    view! {
        <div class="first-move">{starters}</div>
        <details class="house-rules">
            <summary>
                {opponents::HOUSE_RULES} " " <span class="muted">{move || rules::in_force(house.get())}</span>
            </summary>
            <Choice
                legend=opponents::SEEDS_PER_PIT
                options=named((3..=6).filter_map(Seeds::new), |seeds| seeds.to_string())
                chosen=Signal::derive(move || house.get().seeds)
                on_choose=move |seeds| change(Rule::Seeds(seeds))
            />
            <Choice
                legend=opponents::SOWING
                options=named(Sowing::ALL.iter().copied(), rules::sowing)
                chosen=Signal::derive(move || house.get().variant.sowing())
                on_choose=move |sowing| change(Rule::Sowing(sowing))
            />
            <Show when=move || house.get().variant.sowing() == Sowing::Single>
                <Choice
                    legend=opponents::CAPTURE
                    options=named(Capture::ALL.iter().copied(), rules::capture)
                    chosen=Signal::derive(move || house.get().variant.capture())
                    on_choose=move |capture| change(Rule::Capture(capture))
                />
            </Show>
            <p class="muted">{move || rules::landing(house.get().variant)}</p>
            {boards}
            <p class="muted">{move || opponents::deal_note(house.get())}</p>
        </details>
    }
}
