//! Help during a game: hints, and warnings that a pit can be captured.

use leptos::prelude::*;
use mancala::{
    coach::hint::Hint,
    game::{play::Action, warning::Warning},
    rules::{Game, Pit},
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
    state::{GameController, QueryControl, Record, WorkerQuery},
};

/// The state of the player's request for a hint. It is cleared when the game or the position
/// changes.
#[derive(Clone, Copy)]
pub struct HintRequest {
    controller: GameController,
    asked_about: RwSignal<Option<Game>>,
    query: QueryControl,
    pub hint: Memo<Option<Hint>>,
}

impl HintRequest {
    pub fn new(controller: GameController) -> Self {
        let asked_about = RwSignal::new(None);
        let current_game = Memo::new(move |_| {
            (controller.session.read().id(), controller.session.read().game().clone())
        });
        on_change(move || current_game.get(), move || asked_about.set(None));

        let question =
            move || asked_about.get().filter(|game| *game == current_game.read().1).map(FindHint);
        let WorkerQuery { answer: hint, control: query } =
            WorkerQuery::new(Priority::Foreground, question);
        // Record the hint only once it has arrived, because using one rules out a crown.
        effect(move || {
            if hint.read().is_some() && !controller.session.read_untracked().help().hint {
                controller.dispatch(Action::TakeHint);
            }
        });
        Self { controller, asked_about, query, hint }
    }

    pub fn ask(self) {
        self.asked_about.set(Some(self.controller.session.read_untracked().game().clone()));
        if self.query.status.get_untracked() == QueryStatus::Failed {
            self.query.resume();
        }
    }
}

/// Returns the pits to warn about while the player can move. If a warning counts as a hint, it is
/// recorded in the game.
pub fn warn_of_captures(controller: GameController, can_move: Memo<bool>) -> Memo<Vec<Pit>> {
    let preferences = Record::get().preferences();
    let warning = Memo::new(move |_| {
        Warning::due(&controller.session.read(), preferences.get()).filter(|_| can_move.get())
    });
    effect(move || {
        let is_hint = warning.read().as_ref().is_some_and(|it| it.counts_as_hint);
        if is_hint && !controller.session.read_untracked().help().warning {
            controller.dispatch(Action::TakeWarning);
        }
    });
    Memo::new(move |_| warning.get().map(|it| it.piles).unwrap_or_default())
}

/// The text of the hint, or the status of the search for it.
#[component]
pub fn HintLine(hint_request: HintRequest) -> impl IntoView {
    let note = Memo::new(move |_| {
        let players = play::players_of(&hint_request.controller.session.read());
        match hint_request.hint.get() {
            Some(hint) => Some(hint::note(&players, &hint)),
            None => matches!(
                hint_request.query.status.get(),
                QueryStatus::Working | QueryStatus::Waiting
            )
            .then(|| Note::plain(say!("looking"))),
        }
    });
    view! {
        <p class="advice" aria-live="polite">
            <Show when=move || note.read().is_some()>
                <CoachNote note />
            </Show>
        </p>
        <EngineStatus query=hint_request.query />
    }
}
