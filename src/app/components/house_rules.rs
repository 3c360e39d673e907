//! The rules section of the dialog that starts a new game.

use leptos::prelude::*;
use mancala::{
    game::{
        choices::{Mode, Starter},
        head_start::HeadStart,
        sheet::{Rule, Sheet, SheetAction},
    },
    rules::{Capture, Side, Variant},
    say,
    words::{opponents, rules},
};

use super::{
    fields::{RadioGroup, with_labels},
    show::Show,
};

/// The choice of game, followed by a collapsible section with the other rules.
#[component]
pub(super) fn HouseRulesForm(sheet: RwSignal<Sheet>, mode: Memo<Mode>) -> impl IntoView {
    let house = Memo::new(move |_| sheet.read().choices().house);
    let game = Memo::new(move |_| sheet.read().game());
    let change = move |rule| sheet.write().reduce(SheetAction::Rule(rule));
    let starters = move || {
        let mode = mode.get();
        view! {
            <RadioGroup
                legend=say!("sheet-first-move")
                options=with_labels(Starter::ALL.iter().copied(), |it| opponents::starter(it, mode))
                chosen=Signal::derive(move || sheet.read().choices().starter)
                on_choose=move |starter| change(Rule::Starter(starter))
            />
        }
    };
    let has_head_start = Memo::new(move |_| house.get().head_start.is_some());
    let who_is_ahead = move || {
        let players = opponents::players(mode.get());
        has_head_start.get().then(|| view! {
            <RadioGroup
                legend=say!("sheet-head-start-for")
                options=with_labels(Side::ALL.iter().copied(), |side| players.name(side).to_owned())
                chosen=Signal::derive(move || {
                    house.get().head_start.map_or(Side::South, |it| it.side)
                })
                on_choose=move |side| change(Rule::HeadStartFor(side))
            />
        })
    };
    let deals = Memo::new(move |_| sheet.read().deal_options());
    let boards = move || {
        view! {
            <RadioGroup
                legend=say!("sheet-board")
                options=with_labels(deals.get(), opponents::deal)
                chosen=Signal::derive(move || house.get().deal)
                on_choose=move |deal| change(Rule::Deal(deal))
                class:stacked=true
            />
        }
    };
    view! {
        <RadioGroup
            legend=say!("sheet-game")
            options=with_labels(Sheet::GAMES, rules::game_name)
            chosen=game.into()
            on_choose=move |game| change(Rule::Game(game))
            class:pictured=true
        />
        <Show when=move || game.get() != Variant::Standard>
            <p class="muted fine">{move || rules::landing(game.get())}</p>
        </Show>
        <details class="house-rules">
            <summary>
                <span class="muted">
                    {move || rules::options_in_brief(&sheet.read().choices())}
                </span>
                " "
                {say!("sheet-more-options")}
            </summary>
            {starters}
            <RadioGroup
                legend=say!("sheet-head-start")
                options=with_labels(Sheet::head_start_options(), opponents::head_start)
                chosen=Signal::derive(move || house.get().head_start.map_or(0, HeadStart::seeds))
                on_choose=move |seeds| change(Rule::HeadStart(seeds))
            />
            {who_is_ahead}
            <Show when=move || sheet.read().offers_seeds()>
                <RadioGroup
                    legend=say!("sheet-seeds-per-pit")
                    options=with_labels(Sheet::seed_options(), |seeds| seeds.to_string())
                    chosen=Signal::derive(move || house.get().seeds)
                    on_choose=move |seeds| change(Rule::Seeds(seeds))
                />
            </Show>
            <Show when=move || sheet.read().offers_captures()>
                <RadioGroup
                    legend=say!("sheet-capture")
                    options=with_labels(Capture::ALL.iter().copied(), rules::capture)
                    chosen=Signal::derive(move || house.get().variant.capture())
                    on_choose=move |capture| change(Rule::Capture(capture))
                    class:stacked=true
                />
            </Show>
            {boards}
        </details>
    }
}
