//! The crowns that appear in lists of the computer's levels.

use leptos::prelude::*;
use mancala::{engine::levels::Level, record::crowns::Seat, rules::GameType, words::opponents};

use crate::state::Record;

/// The crowns that can be won against a level, showing which ones the player holds.
#[component]
pub fn Crowns(game: GameType, level: Level) -> impl IntoView {
    let tally = Record::get().tally();
    let crown = move |seat: Seat| {
        let is_held = move || tally.read().has_crown(game, level, seat);
        let label = move || opponents::crown(seat, is_held());
        view! { <span class="crown" class:held=is_held role="img" aria-label=label title=label /> }
    };
    let seats = Seat::ALL.iter().copied().filter(|seat| seat.has_crown_at(level, game));
    view! { <span class="crowns">{seats.map(crown).collect_view()}</span> }
}
