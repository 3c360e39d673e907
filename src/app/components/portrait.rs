//! The round picture of a player.

use leptos::prelude::*;
use mancala::game::{face::Portrait, mood::Mood};

/// A portrait. It is a decoration, so the player's name must stand beside it.
#[component]
pub fn Avatar(
    #[prop(into)] portrait: Signal<Portrait>,
    #[prop(into, optional)] mood: Signal<Mood>,
    #[prop(into, optional)] is_to_move: Signal<bool>,
) -> impl IntoView {
    view! {
        <span
            class="portrait"
            class:to-move=move || is_to_move.get()
            data-face=move || portrait.get().word()
            data-mood=move || mood.get().word()
        ></span>
    }
}
