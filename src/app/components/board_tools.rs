//! The two settings that are one press from any board.

use leptos::prelude::*;
use mancala::say;

use super::button::{Button, Icon, Look};
use crate::state::App;

#[component]
pub fn SoundButton() -> impl IntoView {
    let app = App::get();
    view! {
        <Button
            label=say!("sound")
            icon=Icon::Sound
            look=Look::Bare
            pressed=Signal::derive(move || app.preferences.get().sound)
            on_press=move || app.change_settings(|it| it.preferences.sound ^= true)
        />
    }
}

#[component]
pub fn TurnButton(look: Look) -> impl IntoView {
    let app = App::get();
    view! {
        <Button
            label=say!("turn-board")
            icon=Icon::Turn
            look
            pressed=Signal::derive(move || app.is_upright())
            on_press=move || app.turn_board()
        />
    }
}
