//! Shows one puzzle, and records the player's progress on it.

use leptos::prelude::*;
use mancala::{
    coach::{course, puzzle::Puzzle},
    links::route::{Pick, Route, Viewpoint},
    record::progress::Milestone,
    rules::{Game, Side},
    say,
    study::{
        self,
        daily::{self, PuzzleKey},
        exercise::{Exercise, Problem},
    },
    words::Players,
};

use crate::{
    components::{ButtonLink, ExerciseView, Look},
    platform::device::Device,
    state::Record,
};

/// A listed puzzle that counts for no day: one from a pack, or another day's.
#[component]
pub fn ListedPuzzle(
    puzzle: Puzzle,
    title: String,
    next: Option<Pick>,
    children: Children,
) -> impl IntoView {
    let record = Record::get();
    let key = PuzzleKey::of(puzzle.solution.start());
    let link_to_next = move |label, look| {
        next.map(|next| view! { <ButtonLink label look href=Route::Puzzles(next).href() /> })
    };
    view! {
        <ExerciseView
            initial=key.open(puzzle, &record.progress().read_untracked())
            players=Players::you_and_opponent(Side::South)
            title
            progress_text=solved_label(key)
            on_milestone=move |milestone| {
                record.change_progress(|progress| key.record(milestone, progress))
            }
            skip=move || link_to_next(say!("study-skip"), Look::Quiet)
            next=move || link_to_next(say!("study-next-puzzle"), Look::Primary)
        >
            {children()}
        </ExerciseView>
    }
}

/// An easy puzzle that shows a newcomer how puzzles work, and leads on to today's.
#[component]
pub fn WarmUp(children: Children) -> impl IntoView {
    let record = Record::get();
    let today = Device::get().today;
    let on_milestone = move |milestone: Milestone| {
        if milestone == Milestone::Solved {
            let (idea, id) = (course::IDEAS[0], daily::warm_up().id());
            record.change_progress(|progress| study::course::record_solved(idea, id, progress));
        }
    };
    let link_to_daily = move |label, look| {
        view! { <ButtonLink label look href=move || Route::Puzzles(Pick::Day(today.get())).href() /> }
    };
    view! {
        <ExerciseView
            initial=Exercise::new(Problem::Puzzle(daily::warm_up()))
            players=Players::you_and_opponent(Side::South)
            title=say!("daily-warm-up").to_owned()
            on_milestone
            skip=move || link_to_daily(say!("study-skip"), Look::Quiet)
            next=move || link_to_daily(say!("daily-after-warm-up"), Look::Primary)
        >
            {children()}
        </ExerciseView>
    }
}

/// A puzzle made from a linked position that is not in the list. The engine judges the move. Anyone
/// can write such a link, so solving it adds nothing to the record.
#[component]
pub fn LinkedPuzzle(game: Game, children: Children) -> impl IntoView {
    let start = game.start();
    let initial = Exercise::new(Problem::BestMove(game.clone()));
    let analysis = Route::Analysis(game, None, Viewpoint::of(initial.side()));
    let players = Players::you_and_opponent(initial.side());
    view! {
        <ExerciseView
            initial
            players
            title=say!("study-own-position").to_owned()
            progress_text=solved_label(PuzzleKey::of(start))
        >
            <ButtonLink label=say!("study-analyse") look=Look::Quiet href=analysis.href() />
            {children()}
        </ExerciseView>
    }
}

fn solved_label(key: PuzzleKey) -> Signal<Option<String>> {
    let progress = Record::get().progress();
    Signal::derive(move || {
        key.is_solved(&progress.read()).then(|| say!("study-solved-label").to_owned())
    })
}
