//! The first lesson, for someone who has never played.

use leptos::{either::Either, prelude::*};
use mancala::{
    coach::course::{self, Step},
    links::{command::Command, route::Route},
    rules::GameType,
    say,
    study::lesson::{Lesson, LessonAction, Prompt},
    words::{coach::lessons, rules},
};

use crate::{
    components::{
        Button, ButtonLink, Confetti, DiagramBoard, Heading, Look, Show, lesson_playback,
    },
    platform::effect,
    state::{Record, address},
};

/// The page of the first lesson. A hand shows where to press and an arrow shows where the seeds go,
/// so that it can be followed without reading.
#[component]
pub fn LessonPage(game: GameType, at: usize) -> impl IntoView {
    let record = Record::get();
    let lesson = RwSignal::new(Lesson::at(game, at));
    let playback = lesson_playback(lesson);
    let step = Memo::new(move |_| lesson.read().step());
    effect(move || address::show(&Route::Lesson(game, step.get())));
    let prompt = move || Prompt::of(lesson.read().diagram(), &playback.shown.read());
    let is_done = move || playback.is_idle.get() && prompt() == Prompt::Done;
    let is_last = move || lesson.read().is_at_last_step();
    let is_part_of_course = game == course::GAME;
    let topic = move || lesson.read().diagram().topic;
    effect(move || {
        if is_last() && is_done() && is_part_of_course {
            record.change_progress(|progress| progress.finish(Step::Lesson));
        }
    });
    let words = move || lessons::first_lesson(topic(), prompt());
    let go = move |action| playback.seek(false, || lesson.write().reduce(action));
    // The Next button is rendered again when the step is done, so that it takes the focus.
    let next_button_state = Memo::new(move |_| (is_last(), is_done()));
    let next_button = move || match next_button_state.get() {
        (true, autofocus) => Either::Left(view! {
            <ButtonLink
                label=say!("study-play-easiest")
                href=Command::first_game(game).href()
                autofocus
                class:next=true
            />
        }),
        (false, autofocus) => Either::Right(view! {
            <Button
                label=say!("next")
                autofocus
                on_press=move || go(LessonAction::Next)
                class:next=true
            />
        }),
    };
    view! {
        <Heading words=rules::lesson_page(game) />
        <div class="lesson" class:done=is_done>
            <h2 aria-live="polite">{words}</h2>
            <DiagramBoard lesson playback is_first_lesson=true />
            <Show when=move || lesson.read().diagram().shows_the_goal()>
                <p class="own-store">{say!("lesson-your-store")}</p>
            </Show>
            <div class="onward">
                <Show when=move || is_last() && is_done()>
                    <Confetti />
                </Show>
                <Button
                    label=say!("back")
                    look=Look::Quiet
                    disabled=Signal::derive(move || step.get() == 0)
                    on_press=move || go(LessonAction::Back)
                />
                <p class="muted">
                    {move || rules::lesson_step(step.get() + 1, lesson.read().step_count())}
                </p>
                {next_button}
            </div>
        </div>
    }
}
