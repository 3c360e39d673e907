//! The computer's levels as portraits along a path, easiest first.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{face::Portrait, house_rules::HouseRules},
    rules::GameType,
    say,
    words::opponents,
};

use super::{crowns::Crowns, portrait::Avatar};
use crate::state::Record;

/// A button for each level, with the crowns won against it. The one to play next is lit.
#[component]
pub(super) fn LevelPath(
    /// The level that was last chosen.
    current: Level,
    game: GameType,
    house: Signal<HouseRules>,
    on_choose: Callback<Level>,
) -> impl IntoView {
    let next = Record::get().tally().read_untracked().next_opponent(game).unwrap_or(current);
    let described = RwSignal::new(next);
    let awards_crowns = move || house.get().are_usual();
    let crowns_note = move || match awards_crowns() {
        true => say!("sheet-crowns-brief"),
        false => say!("sheet-crowns-standard"),
    };
    let stop = move |level: Level| {
        view! {
            <li>
                <button
                    type="button"
                    class:next=level == next
                    aria-current=(level == current).then_some("true")
                    on:click=move |_| on_choose.run(level)
                    on:focus=move |_| described.set(level)
                    on:mouseenter=move |_| described.set(level)
                >
                    <Avatar portrait=Portrait::Computer(level) />
                    <b>{opponents::level(level)}</b>
                    " "
                    <span class="character">
                        {move || opponents::character(level, house.get())}
                    </span>
                    <Crowns game level />
                    {(level == next)
                        .then(|| {
                            view! { <span class="badge">{say!("sheet-next-opponent")}</span> }
                        })}
                </button>
            </li>
        }
    };
    view! {
        <ol class="ladder" class:no-crowns=move || !awards_crowns()>
            {Level::ALL.iter().copied().map(stop).collect_view()}
        </ol>
        <p class="described" aria-hidden="true">
            <b>{move || opponents::level(described.get())}</b>
            " · "
            {move || opponents::character(described.get(), house.get())}
        </p>
        <p class="crowns-note">
            <span class="crown held"></span>
            {crowns_note}
        </p>
    }
}
