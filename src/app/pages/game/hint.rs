//! Help during a game: hints, and warnings that a pit can be captured.

use leptos::prelude::*;
use mancala::{
    coach::hint::Hint,
    game::{play::Action, warning::Warning},
    rules::Pit,
    say,
    words::{
        coach::{hint, remark::Note},
        play,
    },
    worker::{
        protocol::FindHint,
        scheduler::{Priority, QueryStatus},
    },
};

use crate::{
    components::{CoachNote, EngineStatus, Show},
    platform::{effect, on_change},
    state::{GameController, HintRequest, Record, WorkerQuery},
};

/// Returns the pits to warn about while the player can move. If a warning counts as a hint, it is
/// recorded in the game.
pub fn warn_of_captures(controller: GameController, can_move: Memo<bool>) -> Memo<Vec<Pit>> {
    let preferences = Record::get().preferences();
    let warning = move || {
        can_move.get().then(|| Warning::due(&controller.session.read(), preferences.get()))?
    };
    effect(move || {
        let is_hint = warning().is_some_and(|it| it.counts_as_hint);
        if is_hint && !controller.session.read_untracked().help().warning {
            controller.dispatch(Action::TakeWarning);
        }
    });
    Memo::new(move |_| warning().map(|it| it.piles).unwrap_or_default())
}

/// Searches for a hint in the current position. It shows the hint's text, or the status of the
/// search, and passes the move on to the board.
#[component]
pub fn HintLine(request: HintRequest) -> impl IntoView {
    let HintRequest { controller, is_wanted, suggestion } = request;
    let game = controller.session.read_untracked().game().clone();
    let question =
        move || (*controller.session.read().game() == game).then(|| FindHint(game.clone()));
    let WorkerQuery { answer: hint, control: query } =
        WorkerQuery::new(Priority::Foreground, question);
    effect(move || {
        let Some(Hint { remark, .. }) = hint.get() else { return };
        suggestion.set(Some((remark.pit, remark.picture)));
        // Record the hint only once it has arrived, because using one rules out a crown.
        if !controller.session.read_untracked().help().hint {
            controller.dispatch(Action::TakeHint);
        }
    });
    let retry_if_failed = move || {
        if query.status.get_untracked() == QueryStatus::Failed {
            query.resume();
        }
    };
    on_change(move || is_wanted.track(), retry_if_failed);

    let note = Memo::new(move |_| match hint.get() {
        Some(hint) => Some(hint::note(&play::players_of(&controller.session.read()), &hint)),
        None => (!query.status.get().needs_explanation()).then(|| Note::plain(say!("looking"))),
    });
    view! {
        <Show when=move || note.read().is_some()>
            <CoachNote note />
        </Show>
        <EngineStatus query />
    }
}
