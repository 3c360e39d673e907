//! A rule or a tip, on a real board that the reader can play.

use leptos::prelude::*;
use mancala::{
    study::lesson::{Lesson, LessonAction, Prompt},
    words::{coach::lessons, labels, study},
};

use super::{
    board::{Board, NamedBoard, Playable, Seats},
    button::{Button, Icon, Look},
    stage::board_options,
};
use crate::state::{App, Playback};

#[component]
pub fn DiagramCard(
    lesson: RwSignal<Lesson>,
    /// For the only diagram on its page.
    #[prop(optional)]
    takes_keys: bool,
) -> impl IntoView {
    let app = App::get();
    let diagram = lesson.read_untracked().diagram();
    let playback = Playback::new(Memo::new(move |_| lesson.read().game().clone()), app.pace());
    let words = move || lessons::caption(diagram.topic, app.is_upright());
    let playable = Signal::derive(move || {
        let moves = if lesson.read().can_move() { playback.moves() } else { Vec::new() };
        Playable::of(moves).suggesting(Prompt::of(diagram, &playback.shown.read()).pit())
    });
    let caption = Memo::new(move |_| {
        study::diagram_caption(diagram, &playback.shown.read(), app.is_upright())
    });
    let on_play = Callback::new(move |pit| lesson.write().reduce(LessonAction::Play(pit)));
    if takes_keys {
        app.on_key(move |key| {
            let Some(pit) = playable.read_untracked().pit_named(key) else { return false };
            on_play.run(pit);
            true
        });
    }
    let options = board_options(app, true);
    view! {
        <section class="diagram">
            <div class="words">
                <h2>{move || words().title}</h2>
                <p>{move || words().text}</p>
            </div>
            <NamedBoard seats=Seats::alone() shape=app.shape>
                <Board playback seats=Seats::alone() options playable on_play=Some(on_play) />
            </NamedBoard>
            <div class="caption">
                <p aria-live="polite">{move || caption.get()}</p>
                <Button
                    label=labels::RESET
                    icon=Icon::Undo
                    look=Look::Bare
                    disabled=Signal::derive(move || lesson.read().is_untouched())
                    on_press=move || lesson.write().reduce(LessonAction::Reset)
                />
            </div>
        </section>
    }
}
