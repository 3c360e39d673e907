//! The daily puzzle, and the list of all the others.

use leptos::prelude::*;
use mancala::{
    coach::{
        puzzle::{Difficulty, Puzzle, Theme},
        puzzle_list::{Filter, PuzzleList},
    },
    game::{archive::Archive, route::Route},
    rules::Position,
    worker::protocol::{Finding, Task},
};
use web_sys::MouseEvent;

use super::{dead_end, heading, puzzle::solve};
use crate::{
    components::*,
    platform::{clock, dom},
    reactive::{effect, handler, live, part},
    state::{App, Enquiry},
};

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub(super) struct Collection {
    pub list: StoredValue<PuzzleList>,
    open: RwSignal<usize>,
    /// The ids of those solved.
    solved: RwSignal<Vec<String>>,
    filter: RwSignal<Filter>,
}

impl Collection {
    fn is_solved(self, index: usize) -> bool {
        self.solved.read().contains(&self.list.read_value().puzzles[index].id())
    }

    pub fn note_solved(self, app: App, puzzle: &Puzzle) {
        app.archive(|archive| archive.add_solved(&[puzzle.id()]));
        self.solved.set(app.archive(Archive::progress).solved);
    }

    fn show(self, index: usize) {
        let start = self.list.read_value().puzzles[index].solution.start();
        dom::show_address(&Route::Puzzles(Some(start)).link());
        dom::scroll_to_top();
        self.open.set(index);
    }

    pub fn show_next(self) {
        let list = self.list.read_value();
        self.show(list.next(self.open.get(), self.filter.get(), &self.solved.read()));
    }
}

pub fn puzzles(wanted: Option<Position>) -> AnyView {
    let enquiry = Enquiry::new(|| Some(Task::Puzzles));
    let content = move || match enquiry.finding.get() {
        Some(Finding::Puzzles(lines)) => {
            Some(untrack(|| collection(PuzzleList::new(&lines, clock::today()), wanted)))
        }
        _ => (!enquiry.has_failed.get()).then(|| paragraph("lead", "Fetching the puzzles…")),
    };
    view! {
        {heading("Puzzles", "Mancala (Kalah) puzzles with one proven answer, and a new one every day.", false)}
        {engine_failure(enquiry.has_failed, || None)}
        {part(content)}
    }
    .into_any()
}

fn collection(list: PuzzleList, wanted: Option<Position>) -> AnyView {
    let (app, daily, total) = (App::get(), list.daily, list.puzzles.len());
    let Some(open) = wanted.map_or(Some(daily), |start| list.find(start)) else {
        let cause = "No puzzle starts from the position in this link.";
        return dead_end("Puzzle not found", cause.to_owned());
    };
    let all = Collection {
        list: StoredValue::new(list),
        open: RwSignal::new(open),
        solved: RwSignal::default(),
        filter: RwSignal::default(),
    };
    effect(move || {
        app.tally.track();
        all.solved.set(app.archive(Archive::progress).solved);
    });

    let entry = move |index: usize| {
        let is_solved = all.is_solved(index);
        let on_click = move |_: MouseEvent| {
            all.show(index);
            dom::focus_soon("main");
        };
        view! {
            <li>
                <button
                    type="button"
                    class=if is_solved { "solved" } else { "" }.to_owned()
                    aria-label=format!("Puzzle {}{}", index + 1, if is_solved { ", solved" } else { "" })
                    aria-current=live(move || (all.open.get() == index).to_string())
                    on:click=handler(on_click)
                >
                    {(index + 1).to_string()}
                </button>
            </li>
        }
    };
    let entries = move || {
        all.list.read_value().listed(all.filter.get()).into_iter().map(entry).collect_view()
    };
    let progress = move || {
        let solved = (0..total).filter(|&index| all.is_solved(index)).count();
        format!("You have solved {solved} of {total}.")
    };
    let themes = Theme::ALL.iter().map(|&it| (it.name(), it));
    let grades = Difficulty::ALL.iter().map(|&it| (it.name(), it));
    let list = view! {
        <div class="row filters">
            {filter_by("Theme", "All", themes, move |theme| all.filter.write().theme = theme)}
            {filter_by("Grade", "All", grades, move |grade| all.filter.write().difficulty = grade)}
            {Button::new("Today's puzzle", move || all.show(daily)).view()}
        </div>
        <p class="muted">{live(progress)}</p>
        <ol class="puzzle-list">{part(entries)}</ol>
    };
    view! {
        {part(move || {
            let index = all.open.get();
            untrack(|| solve(all, index))
        })}
        {panel("All puzzles", vec![list.into_any()])}
    }
    .into_any()
}
