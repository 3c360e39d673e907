//! The path through the course, which is the first page of Learn.

use leptos::prelude::*;
use mancala::{
    coach::course::{GAME, Step},
    links::route::Route,
    rules::GameType,
    say,
    study::course,
    words::{coach::course as words, number, rules},
};

use crate::{
    components::{Heading, Show},
    pages::learn::LearnTabs,
    state::Record,
};

/// The player's own mistakes, and then every step in order. Any step can be opened.
#[component]
pub fn CoursePage() -> impl IntoView {
    let progress = Record::get().progress();
    let game = Record::get().current_game().read_untracked().game().game_type();
    let steps = Step::all().count();
    let done = move || progress.read().finished_steps();
    let stop = |(index, step)| view! { <Stop number_on_path=index + 1 step /> };
    // The lesson of a game that the player is playing, or is likely to know, comes before the course.
    let other_games = GameType::ALL.iter().copied().filter(|&it| it != GAME);
    let (first, last): (Vec<_>, Vec<_>) =
        other_games.partition(|&it| it == game || it == rules::local_game());
    let lessons = |games: Vec<GameType>| {
        games.into_iter().map(|game| view! { <OtherLesson game /> }).collect_view()
    };
    view! {
        <LearnTabs page="learn" game />
        <Heading words=(say!("course-page"), say!("course-page-about")) />
        <div class="course">
            <OwnMistakes />
            {lessons(first)}
            <p
                class="course-progress"
                style=("--percent", move || format!("{}%", 100 * done() / steps))
            >
                {move || say!("course-progress", done = done(), steps)}
            </p>
            <ol class="path">{Step::all().enumerate().map(stop).collect_view()}</ol>
            {lessons(last)}
        </div>
    }
}

/// A link to the first lesson of a game that the course does not teach.
#[component]
fn OtherLesson(game: GameType) -> impl IntoView {
    view! {
        <a class="stop other-game" href=Route::Lesson(game, 0).href()>
            <b>{rules::lesson_page(game).0}</b>
            " "
            <small>{say!("course-lesson-summary")}</small>
        </a>
    }
}

/// A link to the mistakes that are due, if there are any.
#[component]
fn OwnMistakes() -> impl IntoView {
    let count = Record::get().mistakes_to_practise();
    view! {
        <Show when=move || count.get() != 0>
            <a class="stop mistakes" href=Route::Practice.href()>
                <span class="stone">{move || number(count.get())}</span>
                " "
                <b>{say!("course-mistakes")}</b>
                " "
                <small>{say!("course-mistakes-note")}</small>
            </a>
        </Show>
    }
}

/// One step on the path. The next one to take also says what it teaches.
#[component]
fn Stop(number_on_path: usize, step: Step) -> impl IntoView {
    let record = Record::get();
    let is_done = move || record.progress().read().has_finished(step);
    let is_next =
        move || course::next_step(&record.tally().read(), &record.progress().read()) == Some(step);
    view! {
        <li>
            <a
                class="stop"
                href=Route::step(step).href()
                aria-current=move || is_next().then_some("step")
            >
                <Show
                    when=is_done
                    fallback=move || view! { <span class="stone">{number(number_on_path)}</span> }
                >
                    <span
                        class="stone"
                        data-icon="tick"
                        role="img"
                        aria-label=say!("course-done")
                    />
                </Show>
                " "
                <b>{words::name(step)} " " <em>{words::unusual_rules(step)}</em></b>
                <Show when=is_next>
                    " " <small>{words::summary(step)}</small> " "
                    <span class="button primary">{say!("course-start")}</span>
                </Show>
            </a>
        </li>
    }
}
