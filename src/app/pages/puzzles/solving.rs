//! Shows one puzzle, and records the player's progress on it.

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

/// A puzzle from the built-in list, played as a daily puzzle or as part of a pack.
#[component]
pub fn ListedPuzzle(
    puzzle: Puzzle,
    /// The puzzle's number in its pack.
    number: Option<usize>,
    /// The puzzle's day, if it is played as a daily puzzle.
    day: Option<u32>,
    /// The day whose puzzle was open before a reload, if it was opened on that day.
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
    let initial = if was_solved {
        Exercise::solved_before(puzzle)
    } else {
        Exercise::new(Problem::Puzzle(puzzle))
    };
    view! {
        <ExerciseView
            initial
            players=Players::you_and_opponent(Side::South)
            title
            progress_text=progress_label(key)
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

/// A puzzle made from a linked position that is not in the list. The engine judges the move. Anyone
/// can write such a link, so solving it adds nothing to the record.
#[component]
pub fn LinkedPuzzle(start: Position, children: Children) -> impl IntoView {
    let game = Game::set_up(start, Variant::Standard);
    let initial = Exercise::new(Problem::BestMove(game.clone()));
    let analysis = Route::Analysis(game, None, Viewpoint::of(initial.side()));
    let players = Players::you_and_opponent(initial.side());
    view! {
        <ExerciseView
            initial
            players
            title=say!("study-own-position").to_owned()
            progress_text=progress_label(PuzzleKey::of(start).into())
        >
            <ButtonLink label=say!("study-analyse") look=Look::Quiet href=analysis.href() />
            {children()}
        </ExerciseView>
    }
}

/// Returns the label beside the title: a daily puzzle's status, or whether another puzzle is
/// solved.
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
