//! Plays the computer's moves.
//!
//! The search starts as soon as it is the computer's turn. The move is played once it has been
//! found and the board has been still for long enough that the player has seen the previous move.

use leptos::prelude::*;
use mancala::{
    game::play::Action,
    worker::{
        protocol::{ChooseMove, Prepare},
        scheduler::Priority,
    },
};

use super::{GameController, Overlays, Playback, QueryControl, WorkerQuery};
use crate::platform::{effect, timer::Timer};

/// Plays the computer's side of a game for as long as the current component lives. Returns the
/// control of the worker query, so that the page can report a slow or failed search.
pub fn play_computer_moves(controller: GameController, playback: Playback) -> QueryControl {
    let session = controller.session;
    let open_dialogs = Overlays::get().dialogs;
    let instant_reply = Memo::new(move |_| session.read().instant_reply());
    let search = move || {
        let session = session.read();
        let level = session.computer_to_move().filter(|_| instant_reply.get().is_none())?;
        Some(ChooseMove { level, game: session.game().clone(), random_seed: session.random_seed() })
    };
    let thinking = WorkerQuery::new(Priority::Foreground, search);

    // Start the worker as soon as its level is chosen, so that its first search does not wait.
    let prepare = move || {
        let session = session.read();
        let level = session.level().filter(|level| !level.is_instant() && !session.is_over())?;
        Some(Prepare { level, game: session.game().until(0) })
    };
    WorkerQuery::new(Priority::Background, prepare);

    let timer = Timer::new();
    let pause_ended_for = RwSignal::new(None);
    effect(move || {
        timer.cancel();
        pause_ended_for.set(None);
        // An open dialog hides the board, and may be asking whether to abandon the game.
        let is_in_view = open_dialogs.get() == 0;
        if session.read().computer_to_move().is_some() && playback.is_idle.get() && is_in_view {
            let state = session.read().state_id();
            timer.set(playback.pause_ms(), move || pause_ended_for.set(Some(state)));
        }
    });
    effect(move || {
        let chosen_pit = thinking.answer.get().or(instant_reply.get());
        if let Some((state, pit)) = pause_ended_for.get().zip(chosen_pit) {
            controller.dispatch(Action::ComputerPlays(state, pit));
        }
    });
    thinking.control
}
