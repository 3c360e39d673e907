//! The computer's move, as a deferred effect.
//!
//! It starts thinking as soon as it is to move, and plays once it has an answer and the board
//! has rested long enough for the last move to be taken in.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::play::Action,
    worker::{
        protocol::{ChooseMove, Prepare},
        scheduler::Urgency,
    },
};

use super::{GameController, Overlays, Playback, QueryControl, WorkerQuery};
use crate::platform::timer::Timer;

/// Gives the question that it puts to the worker, so that trouble with it can be shown.
pub fn play_the_computer(controller: GameController, playback: Playback) -> QueryControl {
    let session = controller.session;
    let open_dialogs = Overlays::get().dialogs;
    let instant = Memo::new(move |_| session.read().instant_reply());
    let search = move || {
        let session = session.read();
        let level = session.computer_to_move().filter(|_| instant.get().is_none())?;
        Some(ChooseMove { level, game: session.game().clone(), random_seed: session.random_seed() })
    };
    let thinking = WorkerQuery::new(Urgency::Now, search);

    // Master's tables get built while the player thinks.
    let prepare = move || {
        let session = session.read();
        let is_needed = session.level() == Some(Level::Master) && session.awaits_player();
        is_needed.then(|| Prepare(session.game().until(0)))
    };
    WorkerQuery::new(Urgency::Spare, prepare);

    let timer = Timer::new();
    let rested = RwSignal::new(None);
    Effect::new(move || {
        timer.cancel();
        rested.set(None);
        // An open dialog hides the board, and may be asking whether to abandon the game.
        let is_in_view = open_dialogs.get() == 0;
        if session.read().computer_to_move().is_some() && playback.is_idle.get() && is_in_view {
            let state = session.read().state_id();
            timer.set(playback.pause(), move || rested.set(Some(state)));
        }
    });
    Effect::new(move || {
        let found = thinking.answer.get().or(instant.get());
        if let Some((state, pit)) = rested.get().zip(found) {
            controller.dispatch(Action::ComputerPlays(state, pit));
        }
    });
    thinking.control
}
