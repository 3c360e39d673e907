//! Finds the puzzle that a link asks for, and the way in which it is played.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::{
    coach::puzzle::PuzzleList,
    links::route::{Pick, Route},
    rules::Game,
    say,
    study::daily::PuzzleKey,
    words::{
        coach::{daily as daily_words, puzzles},
        study,
    },
};

use super::{
    daily::{DailyPuzzle, TodaysPuzzleLink},
    packs::Packs,
    solving::{LinkedPuzzle, ListedPuzzle, WarmUp},
};
use crate::{
    components::Heading,
    pages::error::ErrorPage,
    platform::{clock, device::Device, language},
    state::{Record, address},
};

/// A day's puzzle. It counts for the streak only if it was opened on its day.
#[component]
pub fn PuzzleOfDay(list: Arc<PuzzleList>, day: u32, restored_day: Option<u32>) -> impl IntoView {
    let today = Device::get().today;
    let progress = Record::get().progress().get_untracked();
    let Some(puzzle) = list.daily(day).cloned() else { return no_such_puzzle() };
    let opened_on = restored_day.filter(|&it| it == day).unwrap_or(today.get_untracked());
    let key = PuzzleKey::new(puzzle.solution.start(), Some(day), opened_on, &progress);
    let difficulty = puzzles::difficulty(puzzle.difficulty);
    let title = Signal::derive(move || {
        let date = language::date(clock::start_of(day));
        format!("{} · {difficulty}", daily_words::title(day, &date, day == today.get()))
    });
    let another = list.easiest_unsolved(&progress.solved).map(Pick::of);
    match key.day {
        Some(_) => view! {
            <PuzzlesHeading />
            <DailyPuzzle puzzle key title another>
                <Packs list />
            </DailyPuzzle>
        }
        .into_any(),
        None => view! {
            <PuzzlesHeading />
            <ListedPuzzle puzzle title=title.get_untracked() next=another>
                <TodaysPuzzleLink />
                <Packs list />
            </ListedPuzzle>
        }
        .into_any(),
    }
}

/// The puzzle of a pack or of a position, or a newcomer's warm-up in place of the daily.
#[component]
pub fn PickedPuzzle(list: Arc<PuzzleList>, pick: Pick) -> impl IntoView {
    let solved = Record::get().progress().get_untracked().solved;
    let listed = match pick {
        Pick::Pack(theme) => list.first_unsolved(theme, &solved).or(list.pack(theme).next()),
        Pick::From(start, game) => list.find(start, game),
        Pick::Daily | Pick::Day(_) => None,
    };
    match (listed.cloned(), pick) {
        (Some(puzzle), _) => {
            address::show(&Route::Puzzles(Pick::of(&puzzle)));
            let name = study::puzzle_title(puzzles::theme(puzzle.theme()), list.number(&puzzle));
            let title = format!("{name} · {}", puzzles::difficulty(puzzle.difficulty));
            let next = list.next_unsolved(&puzzle, &solved).map(Pick::of);
            view! {
                <PuzzlesHeading />
                <ListedPuzzle puzzle title next>
                    <Packs list />
                    <TodaysPuzzleLink />
                </ListedPuzzle>
            }
            .into_any()
        }
        (None, Pick::From(start, game)) if !start.is_over() => view! {
            <PuzzlesHeading />
            <LinkedPuzzle game=Game::set_up(start, game.usual_variant())>
                <Packs list />
                <TodaysPuzzleLink />
            </LinkedPuzzle>
        }
        .into_any(),
        (None, Pick::Daily) => view! {
            <PuzzlesHeading />
            <WarmUp>
                <Packs list />
            </WarmUp>
        }
        .into_any(),
        (None, _) => no_such_puzzle(),
    }
}

#[component]
pub fn PuzzlesHeading() -> impl IntoView {
    view! { <Heading words=(say!("puzzles-page"), say!("puzzles-page-about")) /> }
}

fn no_such_puzzle() -> AnyView {
    view! { <ErrorPage title=say!("study-no-puzzle") cause=say!("study-no-puzzle-text") /> }
        .into_any()
}
