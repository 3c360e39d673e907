//! The daily puzzle, and all the others.

use leptos::prelude::*;
use mancala::{
    coach::puzzle::{self, Difficulty, Puzzle, Theme},
    game::{archive::Archive, narration::Cast, route::Route},
    rules::{Pit, Position, Side},
    worker::protocol::{Finding, Task},
};
use web_sys::MouseEvent;

use super::{dead_end, heading};
use crate::{
    components::*,
    platform::{clock, dom, engine::Engine},
    reactive::{Timer, effect, handler, live, memo, part, when},
    state::{App, Playback},
};

/// How long a wrong move stays on the board.
const SECOND_THOUGHTS_MS: u32 = 900;

#[derive(Clone, Copy)]
struct Collection {
    puzzles: StoredValue<Vec<Puzzle>>,
    daily: usize,
    open: RwSignal<usize>,
    /// The ids of those solved.
    solved: RwSignal<Vec<String>>,
    /// Each is 0 for all, or one more than the place of the value chosen.
    theme: RwSignal<usize>,
    difficulty: RwSignal<usize>,
}

impl Collection {
    fn is_solved(self, index: usize) -> bool {
        self.solved.read().contains(&self.puzzles.read_value()[index].id())
    }

    fn listed(self) -> Vec<usize> {
        let fits = |chosen: usize, value: usize| chosen == 0 || chosen == value + 1;
        let (theme, difficulty, puzzles) =
            (self.theme.get(), self.difficulty.get(), self.puzzles.read_value());
        let is_listed = |&index: &usize| {
            fits(theme, puzzles[index].theme as usize)
                && fits(difficulty, puzzles[index].difficulty as usize)
        };
        (0..puzzles.len()).filter(is_listed).collect()
    }

    fn show(self, index: usize) {
        dom::show_address(
            &Route::Puzzles(Some(self.puzzles.read_value()[index].solution.start())).link(),
        );
        window().scroll_to_with_x_and_y(0.0, 0.0);
        self.open.set(index);
    }

    /// Opens the next listed puzzle that is unsolved, or else simply the next.
    fn show_next(self) {
        let (mut listed, open) = (self.listed(), self.open.get());
        let behind = listed.iter().filter(|&&index| index <= open && open != self.daily).count();
        listed.rotate_left(behind);
        let next = listed.iter().find(|&&index| index != open && !self.is_solved(index));
        self.show(next.or(listed.first()).copied().unwrap_or(open));
    }
}

pub fn puzzles(wanted: Option<Position>) -> AnyView {
    let (engine, has_failed, list) =
        (Engine::new(), RwSignal::new(false), RwSignal::new(String::new()));
    effect(move || {
        if !has_failed.get() {
            engine.ask(Task::Puzzles, move |finding| match finding {
                Some(Finding::Puzzles(lines)) => list.set(lines),
                _ => has_failed.set(true),
            });
        }
    });
    let content = move || match list.get() {
        _ if has_failed.get() => engine_failure(move || has_failed.set(false), None),
        list if list.is_empty() => paragraph("lead", "Fetching the puzzles…"),
        list => untrack(|| {
            collection(list.lines().filter_map(|line| line.parse().ok()).collect(), wanted)
        }),
    };
    view! {
        {heading("Puzzles", "Mancala (Kalah) puzzles with one proven answer, and a new one every day.", false)}
        {part(content)}
    }
    .into_any()
}

fn collection(puzzles: Vec<Puzzle>, wanted: Option<Position>) -> AnyView {
    let app = App::get();
    let place = |start: Position| puzzles.iter().position(|it| it.solution.start() == start);
    let daily = puzzle::daily(&puzzles, clock::today())
        .and_then(|it| place(it.solution.start()))
        .unwrap_or(0);
    let Some(open) = wanted.map_or(Some(daily), place) else {
        return dead_end(
            "Puzzle not found",
            "No puzzle starts from the position in this link.".to_owned(),
        );
    };
    let total = puzzles.len();
    let all = Collection {
        puzzles: StoredValue::new(puzzles),
        daily,
        open: RwSignal::new(open),
        solved: RwSignal::default(),
        theme: RwSignal::new(0),
        difficulty: RwSignal::new(0),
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
    let themes: Vec<_> =
        std::iter::once("All").chain(Theme::ALL.iter().map(|it| it.name())).collect();
    let grades: Vec<_> =
        std::iter::once("All").chain(Difficulty::ALL.iter().map(|it| it.name())).collect();
    let list = view! {
        <div class="row filters">
            {select("Theme", &themes, move |index| all.theme.set(index))}
            {select("Grade", &grades, move |index| all.difficulty.set(index))}
            {Button::new("Today's puzzle", move || all.show(daily)).view()}
        </div>
        <p class="muted">{live(move || format!("You have solved {} of {total}.", (0..total).filter(|&it| all.is_solved(it)).count()))}</p>
        <ol class="puzzle-list">{part(move || all.listed().into_iter().map(entry).collect_view())}</ol>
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

fn solve(all: Collection, index: usize) -> AnyView {
    let (app, puzzle) = (App::get(), all.puzzles.read_value()[index].clone());
    let title = if index == all.daily {
        "Today's puzzle".to_owned()
    } else {
        format!("Puzzle {}", index + 1)
    };
    let kind = format!("{} · {}", puzzle.theme.name(), puzzle.difficulty.name());
    let (task, analysis) = (puzzle.theme.task(), Route::Analysis(puzzle.solution.until(0)).link());
    let (attempt, puzzle) = (RwSignal::new(puzzle.solution.until(0)), StoredValue::new(puzzle));
    let (remark, was_shown) = (RwSignal::new(task.to_owned()), RwSignal::new(false));

    let playback = Playback::of(memo(move || attempt.get()));
    let seats =
        memo(|| Seats { cast: Cast::you_against(Side::South, "Opponent"), near: Side::South });
    let is_on_course = move || puzzle.read_value().solution.continues(&attempt.read());
    let is_complete = move || *attempt.read() == puzzle.read_value().solution;
    let is_over = move || is_complete() && playback.is_idle.get();
    let offer = memo(move || {
        Offer::of(if is_on_course() && !is_complete() { playback.moves() } else { Vec::new() })
    });
    let on_play = Callback::new(move |pit: Pit| {
        let mut next = attempt.get();
        let Ok(played) = next.play(pit) else { return };
        let answered = puzzle.read_value().answer(&next);
        remark.set(answered.as_ref().map_or_else(
            || Puzzle::objection(&played) + " Try again.",
            |_| format!("Pit {pit} is right."),
        ));
        attempt.set(answered.unwrap_or(next));
        if is_complete() && !was_shown.get() {
            app.archive(|archive| archive.add_solved(&[puzzle.read_value().id()]));
            all.solved.set(app.archive(Archive::progress).solved);
        }
    });
    let timer = Timer::new();
    effect(move || {
        timer.cancel();
        if playback.is_idle.get() && !is_on_course() {
            let back = attempt.read().until(attempt.read().pits().len() - 1);
            timer.set(SECOND_THOUGHTS_MS, move || attempt.set(back));
        }
    });

    let feedback = move || {
        if !is_over() {
            return vec![paragraph("grade", remark.get())];
        }
        let Puzzle { point, margin, .. } = puzzle.get_value();
        let value = mancala::coach::analysis::Value { margin, exact: true };
        let title = if was_shown.get() { "That is the solution." } else { "Solved." };
        vec![
            paragraph("grade", title),
            paragraph("", point),
            worth(&seats.read().cast, Side::South, value),
        ]
    };
    let give_up = move || {
        was_shown.set(true);
        remark.set("Here is the solution.".to_owned());
        attempt.set(puzzle.get_value().solution);
    };
    let again = move || {
        remark.set(task.to_owned());
        attempt.set(puzzle.read_value().solution.until(0));
    };
    let content = view! {
        <div class="verdict" aria-live="polite">{part(feedback)}</div>
        {paragraph("muted", kind)}
        <div class="row">
            {when(move || !is_over(), move || view! {
                {Button::new("Show the solution", give_up).enabled(move || is_on_course() && !is_complete()).view()}
                {Button::new("Skip", move || all.show_next()).look("quiet").view()}
            })}
            {when(is_over, move || view! {
                {Button::new("Next puzzle", move || all.show_next()).look("primary heir").view()}
                {Button::new("Again", again).look("quiet").view()}
                {link("button quiet", analysis.clone(), "Analyse")}
            })}
        </div>
    };
    view! {
        <div class="study">
            <div class="stage">
                <Scoreboard playback seats />
                <Board playback seats offer on_play />
            </div>
            <div class="beside">{panel(&title, vec![content.into_any()])}</div>
        </div>
    }
    .into_any()
}
