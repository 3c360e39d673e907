//! The playable diagrams that illustrate the rules, the tips and the first lesson.

use leptos::prelude::*;
use mancala::{
    say,
    study::lesson::{Lesson, LessonAction, Prompt},
    words::{coach::lessons, study},
    worker::scheduler::Priority,
};

use super::{
    board::{Board, NamedBoard, Playable, Seats},
    button::{Button, Icon, Look},
    coach_note::CoachNote,
    engine_status::EngineStatus,
    show::Show,
    stage::board_options,
};
use crate::{
    platform::timer::Timer,
    state::{BoardView, Playback, WorkerQuery, shortcuts},
};

/// A card for one rule or tip: its text, a playable board and the coach's caption.
#[component]
pub fn DiagramCard(
    lesson: RwSignal<Lesson>,
    /// See [`DiagramBoard`].
    is_deferred: bool,
) -> impl IntoView {
    let playback = lesson_playback(lesson);
    let words = lessons::caption(lesson.read_untracked().diagram().topic);
    let WorkerQuery { answer: judged_try, control: query } =
        WorkerQuery::new(Priority::Foreground, move || lesson.read().engine_request());
    playback.after_pause(
        Signal::derive(move || judged_try.read().is_some() && lesson.read().judged_try().is_none()),
        Callback::new(move |()| {
            if let Some(judged_try) = judged_try.get() {
                lesson.write().reduce(LessonAction::Explain(Box::new(judged_try)));
            }
        }),
    );
    let note = Memo::new(move |_| {
        let has_engine_problem = query.status.get().needs_explanation();
        Some(study::diagram_caption(&lesson.read(), &playback.shown.read(), has_engine_problem))
    });
    view! {
        <section class="diagram">
            <div class="words">
                <h2>{words.title}</h2>
                <p>{words.text}</p>
            </div>
            <DiagramBoard lesson playback is_deferred />
            <div class="caption">
                <div>
                    <p aria-live="polite">
                        <CoachNote note />
                    </p>
                    <EngineStatus query />
                </div>
                <Button
                    label=say!("reset")
                    icon=Icon::Undo
                    look=Look::IconOnly
                    disabled=Signal::derive(move || lesson.read().is_untouched())
                    on_press=move || lesson.write().reduce(LessonAction::Reset)
                />
            </div>
        </section>
    }
}

/// Creates the playback for a lesson's board.
pub fn lesson_playback(lesson: RwSignal<Lesson>) -> Playback {
    Playback::new(Memo::new(move |_| lesson.read().displayed_game()), BoardView::get().pace)
}

/// A lesson's board, which accepts the moves that the lesson allows and suggests the next one.
#[component]
pub fn DiagramBoard(
    lesson: RwSignal<Lesson>,
    playback: Playback,
    /// Whether this is the first lesson, whose board responds to the number keys and does not force
    /// pit numbers on.
    #[prop(optional)]
    is_first_lesson: bool,
    /// Whether to draw the board a moment later, in a task of its own. Drawing twenty boards at once
    /// would block a slow phone.
    #[prop(optional)]
    is_deferred: bool,
) -> impl IntoView {
    let board_view = BoardView::get();
    let playable = Signal::derive(move || {
        let lesson = lesson.read();
        let mut moves = playback.legal_moves();
        moves.retain(|it| lesson.allows(it.pit));
        let next = Prompt::of(lesson.diagram(), lesson.game()).pit();
        Playable { picture: lesson.picture(), ..Playable::of(moves).suggesting(next) }
    });
    let on_play = Callback::new(move |pit| lesson.write().reduce(LessonAction::Play(pit)));
    if is_first_lesson {
        shortcuts::on_any(move |key| {
            let Some(pit) = playable.read_untracked().pit_for_key(key) else { return false };
            on_play.run(pit);
            true
        });
    }
    let options = board_options(!is_first_lesson);
    let is_drawn = RwSignal::new(!is_deferred);
    if is_deferred {
        Timer::new().set(0, move || is_drawn.set(true));
    }
    view! {
        <NamedBoard seats=Seats::you_and_opponent() shape=board_view.shape>
            <Show when=move || is_drawn.get()>
                <Board
                    playback
                    seats=Seats::you_and_opponent()
                    options
                    playable
                    on_play=Some(on_play)
                />
            </Show>
        </NamedBoard>
    }
}
