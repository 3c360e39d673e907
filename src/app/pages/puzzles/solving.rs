//! One puzzle: its title, what it counts for, and where it leads.

use leptos::prelude::*;
use mancala::{
    coach::puzzle::Puzzle,
    links::route::{Pick, Route, Viewpoint},
    rules::{Game, Position, Side, Variant},
    say,
    study::{
        daily::PuzzleKey,
        exercise::{Exercise, Problem},
    },
    words::{Players, coach::puzzles, study},
};

use crate::{
    components::{ButtonLink, ExerciseView, Look, ShareButton, Show},
    platform::{clock, device::Device, language},
    state::Record,
};

/// A puzzle of the list.
#[component]
pub fn ListedPuzzle(
    puzzle: Puzzle,
    /// Its place in its pack.
    number: Option<usize>,
    /// The day whose puzzle it is, if it is played as that.
    day: Option<u32>,
    /// The day whose puzzle was open here before a reload, if it was opened on that day.
    restored_day: Option<u32>,
    next: Option<Pick>,
    children: Children,
) -> impl IntoView {
    let record = Record::get();
    let device = Device::get();
    let today = device.today;
    let progress = record.progress().get_untracked();
    let opened_on = day.filter(|&day| restored_day == Some(day));
    let opened_on = opened_on.unwrap_or(today.get_untracked());
    let key = PuzzleKey::new(puzzle.solution.start(), day, opened_on, &progress);
    let was_solved = key.is_solved(&progress);
    let key = Signal::derive(move || key.as_of(today.get()));
    let date = move || day.map(|day| language::date(clock::start_of(day)));
    let is_of_another_day = move || day.is_some_and(|day| day != today.get());

    let theme = puzzles::theme(puzzle.theme());
    let difficulty = puzzles::difficulty(puzzle.difficulty);
    let title = Signal::derive(move || {
        let name = match date() {
            Some(date) => study::daily_title(&date, !is_of_another_day()),
            None => study::puzzle_title(theme, number),
        };
        format!("{name} · {difficulty}")
    });
    let result_to_share = Memo::new(move |_| {
        let progress = record.progress().read();
        let day = key.get().day.filter(|_| key.get().is_solved(&progress))?;
        Some((day, puzzles::share(&date()?, progress.daily(day), progress.streak(day))))
    });
    let share = move || {
        let (day, message) = result_to_share.get()?;
        Some(view! { <ShareButton message href=Route::Puzzles(Pick::Day(day)).href() /> })
    };
    let link_to_next = move |label, look| {
        next.map(|next| view! { <ButtonLink label look href=Route::Puzzles(next).href() /> })
    };
    let opened = if was_solved {
        Exercise::solved_before(puzzle)
    } else {
        Exercise::new(Problem::Puzzle(puzzle))
    };
    view! {
        <ExerciseView
            opened
            players=Players::you_and_opponent(Side::South)
            title
            standing=progress_label(key)
            on_milestone=move |milestone| {
                record.change_progress(|progress| key.get().record(milestone, progress))
            }
            skip=move || link_to_next(say!("study-skip"), Look::Quiet)
            next=move || link_to_next(say!("study-next-puzzle"), Look::Primary)
            extras=move || {
                view! {
                    {share}
                    <Show when=is_of_another_day>
                        <ButtonLink
                            label=say!("daily-puzzle")
                            href=Route::Puzzles(Pick::Daily).href()
                        />
                    </Show>
                }
            }
        >
            {children()}
        </ExerciseView>
    }
}

/// Any other position that a link names, tried against the engine's answer. Anyone can write such
/// a link, so solving it adds nothing to the record.
#[component]
pub fn LinkedPuzzle(start: Position, children: Children) -> impl IntoView {
    let game = Game::set_up(start, Variant::Standard);
    let opened = Exercise::new(Problem::BestMove(game.clone()));
    let analysis = Route::Analysis(game, None, Viewpoint::of(opened.side()));
    let players = Players::you_and_opponent(opened.side());
    view! {
        <ExerciseView
            opened
            players
            title=say!("study-own-position").to_owned()
            standing=progress_label(PuzzleKey::of(start).into())
        >
            <ButtonLink label=say!("study-analyse") look=Look::Quiet href=analysis.href() />
            {children()}
        </ExerciseView>
    }
}

fn progress_label(key: Signal<PuzzleKey>) -> Signal<Option<String>> {
    let record = Record::get();
    let device = Device::get();
    Signal::derive(move || {
        let progress = record.progress().read();
        let key = key.get();
        let streak = progress.streak(device.today.get());
        match key.day {
            Some(day) => Some(study::daily_status(progress.daily(day), streak)),
            None => key.is_solved(&progress).then(|| say!("study-solved-label").to_owned()),
        }
    })
}
