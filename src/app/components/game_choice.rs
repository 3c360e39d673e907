//! The switch between the games, on a page that shows one of them at a time.

use leptos::prelude::*;
use mancala::{rules::GameType, say, words::rules};

use super::fields::{RadioGroup, with_labels};

/// A button for each game, with the one that is shown pressed.
#[component]
pub fn GameChoice(
    chosen: Signal<GameType>,
    on_choose: impl Fn(GameType) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <RadioGroup
            legend=say!("sheet-game")
            options=with_labels(GameType::ALL.iter().copied(), rules::game_type)
            chosen
            on_choose
            class:games-shown=true
        />
    }
}
