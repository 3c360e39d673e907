//! The words that flash on the board for a free turn, a capture and the final sweep.

use leptos::prelude::*;
use mancala::{
    game::scene::Flourish,
    rules::{Hole, Pit},
    words::play,
};

use super::holes::BoardState;

/// The current flourish, on the ridge between the rows. The status line tells screen readers.
#[component]
pub(super) fn FlourishLayer(board: BoardState) -> impl IntoView {
    let flourish = move || {
        let flourish = board.playback.flourish.get()?;
        let seats = board.seats.read();
        let run = board.latest_turn.read().len();
        // `size` makes the words larger for a longer run or a larger pile.
        let (kind, beside, size) = match flourish {
            Flourish::FreeTurn(_) => ("free-turn", None, run),
            Flourish::Capture(_, pit) | Flourish::Chain(_, pit) => ("capture", Some(pit), 0),
            Flourish::Sweep(_) => ("sweep", None, 0),
            Flourish::Gain(side, seeds) => {
                ("gain", Some(Hole::Pit(side, Pit::ALL[5])), seeds.into())
            }
        };
        let words = play::flourish(flourish, seats.plays_here[flourish.side()]);
        let has_run = matches!(flourish, Flourish::FreeTurn(_)) && run > 1;
        let place = board.shape.get().ridge_style(beside, seats.near);
        Some(view! {
            <p
                class="flourish"
                class:still=!board.playback.is_animated()
                data-kind=kind
                prop:style=format!("{place};--size:{size}")
            >
                {if has_run { format!("{words} ×{run}") } else { words }}
            </p>
        })
    };
    view! {
        <div class="flourishes" aria-hidden="true">
            {flourish}
        </div>
    }
}
