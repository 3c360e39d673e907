//! The buttons for the two settings that appear next to a board.

use leptos::prelude::*;
use mancala::say;

use super::button::{Button, Icon, Look};
use crate::state::{BoardView, Record};

/// A button that turns sound on and off.
#[component]
pub fn SoundButton(look: Look) -> impl IntoView {
    let record = Record::get();
    view! {
        <Button
            label=say!("sound")
            icon=Icon::Sound
            look
            pressed=Signal::derive(move || record.preferences().get().sound)
            on_press=move || record.change_settings(|it| it.preferences.sound ^= true)
        />
    }
}

/// A button that switches between an upright and a horizontal board.
#[component]
pub fn RotateButton(look: Look) -> impl IntoView {
    let board_view = BoardView::get();
    view! {
        <Button
            label=say!("turn-board")
            icon=Icon::Turn
            look
            pressed=Signal::derive(move || board_view.is_upright())
            on_press=move || board_view.toggle_orientation()
        />
    }
}
