//! The main board of a replay, an analysis or a puzzle.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::face::Portrait,
    rules::{BySide, Pit, Side},
    words::opponents,
};

use super::{
    board::{Playable, Seats},
    board_tools::{RotateButton, SoundButton},
    button::Look,
    portrait::SeatedAvatar,
    stage::{Stage, board_options},
};
use crate::state::{Playback, Record};

/// A [`Stage`] with numbered pits, and a small portrait and a name for each side.
#[component]
pub fn StudyStage(
    playback: Playback,
    #[prop(into)] seats: Signal<Seats>,
    #[prop(into, optional)] playable: Signal<Playable>,
    #[prop(into, optional)] on_play: Option<Callback<Pit>>,
    /// North's level, if North is the computer.
    #[prop(optional_no_strip)]
    level: Option<Level>,
    /// If the player skipped to the end of the game, the number of moves played before that.
    #[prop(into, optional)]
    skipped_from: MaybeProp<usize>,
    /// Text that replaces whose turn it is in the status line.
    #[prop(into, optional)]
    status: MaybeProp<String>,
    /// Content that is shown under the status line.
    #[prop(into, optional)]
    remarks: ViewFn,
) -> impl IntoView {
    let record = Record::get();
    let portraits = Signal::derive(move || {
        let BySide { south, north } = Portrait::both_here(record.preferences().get().face, level);
        match (level, seats.read().players.you) {
            (None, Some(Side::North)) => BySide { south: north, north: south },
            _ => BySide { south, north },
        }
    });
    let near = Signal::derive(move || seats.read().near);
    let far = Signal::derive(move || !seats.read().near);
    view! {
        <Stage
            playback
            seats
            options=board_options(true)
            playable
            on_play
            skipped_from
            status
            remarks
            far_side=move || {
                view! {
                    <PlayerLabel playback seats portraits side=far />
                    <div class="tools">
                        <SoundButton look=Look::IconOnly />
                        <RotateButton look=Look::IconOnly />
                    </div>
                }
            }
            near_side=move || view! { <PlayerLabel playback seats portraits side=near /> }
        />
    }
}

/// A player's portrait and name, with the level if the player is the computer.
#[component]
fn PlayerLabel(
    playback: Playback,
    seats: Signal<Seats>,
    portraits: Signal<BySide<Portrait>>,
    side: Signal<Side>,
) -> impl IntoView {
    let sitter = move || (side.get(), portraits.get()[side.get()]);
    view! {
        <p class="seat">
            <SeatedAvatar playback sitter />
            <span class="player">
                <span class="name">{move || seats.read().players.name(side.get()).to_owned()}</span>
                " "
                <b>{move || sitter().1.level().map(opponents::level)}</b>
            </span>
        </p>
    }
}
