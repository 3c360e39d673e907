//! The round picture of a player.

use leptos::prelude::*;
use mancala::{
    game::{face::Portrait, mood::Mood},
    rules::Side,
};

use crate::state::Playback;

/// A portrait that never changes. It is a decoration, so the player's name must stand beside it.
#[component]
pub fn Avatar(portrait: Portrait, #[prop(optional)] mood: Mood) -> impl IntoView {
    view! { <span class="portrait" data-face=portrait.word() data-mood=mood.word()></span> }
}

/// The portrait of someone at a board. It follows the game, and is ringed on their turn.
#[component]
pub fn SeatedAvatar(
    playback: Playback,
    /// Returns the side that the player has, and their portrait.
    sitter: impl Fn() -> (Side, Portrait) + Copy + Send + 'static,
    /// Whether to set `data-portrait`, by which other programs find the opponent.
    #[prop(optional)]
    is_opponent: bool,
) -> impl IntoView {
    let mood = move || {
        let (side, portrait) = sitter();
        Mood::of(portrait, side, &playback.revealed()).word()
    };
    view! {
        <span
            class="portrait"
            class:to-move=move || playback.shown.read().position().to_move() == Some(sitter().0)
            data-portrait=is_opponent
            data-face=move || sitter().1.word()
            data-mood=mood
        ></span>
    }
}
