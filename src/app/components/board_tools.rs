//! The two settings that are one press from any board.

use leptos::prelude::*;
use mancala::say;

use super::button::{Button, Icon, Look};
use crate::state::{BoardView, Record};

#[component]
pub fn SoundButton() -> impl IntoView {
    let record = Record::get();
    view! {
        <Button
            label=say!("sound")
            icon=Icon::Sound
            look=Look::Bare
            pressed=Signal::derive(move || record.preferences().get().sound)
            on_press=move || record.change_settings(|it| it.preferences.sound ^= true)
        />
    }
}

#[component]
pub fn TurnButton(look: Look) -> impl IntoView {
    let board_view = BoardView::get();
    view! {
        <Button
            label=say!("turn-board")
            icon=Icon::Turn
            look
            pressed=Signal::derive(move || board_view.is_upright())
            on_press=move || board_view.turn()
        />
    }
}
