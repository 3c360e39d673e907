//! Shows a player's name beside their store.

use leptos::{either::Either, prelude::*};
use mancala::{engine::levels::Level, game::mood::Mood, rules::Side, say, words::opponents};

use super::board::Seats;
use crate::state::Playback;

/// A player's emblem and name, with the level if the player is the computer. It is a button if
/// `on_press` is given.
#[component]
pub(super) fn PlayerLabel(
    playback: Playback,
    seats: Signal<Seats>,
    side: Signal<Side>,
    level: Signal<Option<Level>>,
    #[prop(optional_no_strip)] on_press: Option<Callback<()>>,
) -> impl IntoView {
    let is_to_move = move || playback.shown.read().position().to_move() == Some(side.get());
    let player = view! {
        <span
            class="emblem"
            class:to-move=is_to_move
            data-level=move || level.get().map_or("person", Level::word)
            data-mood=move || level.get().map(|_| Mood::in_game(&playback.shown.read()).word())
        ></span>
        <span class="player">
            <span class="name">{move || seats.read().players.name(side.get()).to_owned()}</span>
            " "
            <b>{move || level.get().map(opponents::level)}</b>
        </span>
    };
    match on_press {
        Some(on_press) => Either::Left(view! {
            <button
                type="button"
                class="seat opponent"
                title=say!("sheet-change")
                aria-haspopup="dialog"
                on:click=move |_| on_press.run(())
            >
                {player}
            </button>
        }),
        None => Either::Right(view! { <p class="seat">{player}</p> }),
    }
}
