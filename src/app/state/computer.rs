//! The computer's move, as a deferred effect.
//!
//! It starts thinking as soon as it is to move, and plays once it has an answer and the board
//! has rested long enough for the last move to be taken in.

use leptos::prelude::*;
use mancala::{
    engine::level::Level,
    game::session::{Action, Stamp},
    rules::Pit,
    worker::protocol::{Finding, Task},
};

use super::{Playback, Table};
use crate::{
    platform::engine::Engine,
    reactive::{Timer, effect},
};

/// Gives a signal that is true while the worker cannot be made to run. Clearing it tries again.
pub fn play_the_computer(table: Table, playback: Playback) -> RwSignal<bool> {
    let (engine, timer, has_failed) = (Engine::new(), Timer::new(), RwSignal::new(false));
    let answer = StoredValue::new(None::<(Stamp, Pit)>);
    let has_rested = StoredValue::new(false);
    let play_if_ready = move || {
        if let Some((stamp, pit)) = answer.get_value().filter(|_| has_rested.get_value()) {
            answer.set_value(None);
            table.dispatch(Action::Answer(stamp, pit));
        }
    };

    effect(move || {
        let (session, is_stuck) = (table.session.get(), has_failed.get());
        answer.set_value(None);
        engine.cancel();
        let Some(level) = session.computer_to_move() else {
            if is_stuck {
                has_failed.set(false);
            } else if session.level() == Some(Level::Master) && !session.is_over() {
                // The tables get built while the player thinks.
                engine.ask(Task::Prepare((&session.game).into()), drop);
            }
            return;
        };
        let (stamp, seed) = (session.stamp(), session.id.0);
        if let Some(pit) = level.instant_move(&session.game, seed) {
            answer.set_value(Some((stamp, pit)));
        } else if !is_stuck {
            engine.ask(
                Task::choose_move(level, &session.game, seed),
                move |finding| match finding {
                    Some(Finding::Move(pit)) => {
                        answer.set_value(Some((stamp, pit)));
                        play_if_ready();
                    }
                    Some(_) => {}
                    None => has_failed.set(true),
                },
            );
        }
    });

    effect(move || {
        has_rested.set_value(false);
        timer.cancel();
        // An open dialog hides the board, and may be asking whether to abandon the game.
        let is_in_view = table.app.dialog.read().is_none();
        if table.session.read().computer_to_move().is_some() && playback.is_idle.get() && is_in_view
        {
            timer.set(untrack(|| table.app.settings()).speed.pause(), move || {
                has_rested.set_value(true);
                play_if_ready();
            });
        }
    });
    has_failed
}
