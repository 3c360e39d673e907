//! Who starts, and the house rules folded away under that.

use leptos::prelude::*;
use mancala::{
    game::{
        choices::{Choices, House, Mode, Starter},
        session::Deal,
    },
    rules::{Capture, Seeds, Sowing, Variant},
    words::{opponents, rules},
};

use super::fields::{Choice, named};

#[component]
pub(super) fn HouseRules(draft: RwSignal<Choices>, mode: Mode) -> impl IntoView {
    let house = Memo::new(move |_| draft.read().house);
    let change = move |changed: House| draft.write().house = changed.sensible();
    let set_variant = move |variant| change(House { variant, ..house.get() });
    let has_fair_boards = Memo::new(move |_| house.get().has_fair_boards());
    let boards = move || {
        let deals =
            Deal::ALL.iter().copied().filter(|&it| it != Deal::Fair || has_fair_boards.get());
        view! {
            <Choice
                legend=opponents::BOARD
                options=named(deals, opponents::deal)
                chosen=Signal::derive(move || house.get().deal)
                on_choose=move |deal| change(House { deal, ..house.get() })
            />
        }
    };
    view! {
        <Choice
            legend=opponents::FIRST_MOVE
            options=named(Starter::ALL.iter().copied(), |it| opponents::starter(it, mode))
            chosen=Signal::derive(move || draft.read().starter)
            on_choose=move |starter| draft.write().starter = starter
        />
        <details class="house-rules">
            <summary>
                {opponents::HOUSE_RULES} " " <span class="muted">{move || rules::in_force(house.get())}</span>
            </summary>
            <Choice
                legend=opponents::SEEDS_PER_PIT
                options=named((3..=6).filter_map(Seeds::new), |seeds| seeds.to_string())
                chosen=Signal::derive(move || house.get().seeds)
                on_choose=move |seeds| change(House { seeds, ..house.get() })
            />
            <Choice
                legend=opponents::SOWING
                options=named(Sowing::ALL.iter().copied(), rules::sowing)
                chosen=Signal::derive(move || house.get().variant.sowing())
                on_choose=move |sowing| set_variant(Variant::new(sowing, None).unwrap_or_default())
            />
            <Show when=move || house.get().variant.sowing() == Sowing::Single>
                <Choice
                    legend=opponents::CAPTURE
                    options=named(Capture::ALL.iter().copied(), rules::capture)
                    chosen=Signal::derive(move || house.get().variant.capture())
                    on_choose=move |capture: Capture| set_variant(capture.into())
                />
            </Show>
            <p class="muted">{move || rules::landing(house.get().variant)}</p>
            {boards}
            <p class="muted">{move || opponents::deal_note(house.get())}</p>
        </details>
    }
}
