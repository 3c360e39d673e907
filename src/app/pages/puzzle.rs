//! One puzzle, on a board that takes back wrong moves.

use leptos::prelude::*;
use mancala::{
    coach::{analysis::Value, puzzle::Puzzle},
    game::{narration::Cast, route::Route},
    rules::{Pit, Side},
};

use super::puzzles::Collection;
use crate::{
    components::*,
    reactive::{Timer, effect, memo, part, when},
    state::{App, Playback},
};

/// How long a wrong move stays on the board.
const SECOND_THOUGHTS_MS: u32 = 900;

pub(super) fn solve(all: Collection, index: usize) -> AnyView {
    let (app, puzzle) = (App::get(), all.list.read_value().puzzles[index].clone());
    let title = if index == all.list.read_value().daily {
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
            all.note_solved(app, &puzzle.read_value());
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
        let value = Value { margin, exact: true };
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
    let while_solving = move || {
        let can_give_up = move || is_on_course() && !is_complete();
        vec![
            Button::new("Show the solution", give_up).enabled(can_give_up).view(),
            Button::new("Skip", move || all.show_next()).look("quiet").view(),
        ]
    };
    let afterwards = move || {
        vec![
            Button::new("Next puzzle", move || all.show_next()).look("primary heir").view(),
            Button::new("Again", again).look("quiet").view(),
            link("button quiet", analysis.clone(), "Analyse"),
        ]
    };
    let content = view! {
        <div class="verdict" aria-live="polite">{part(feedback)}</div>
        {paragraph("muted", kind)}
        <div class="row">{when(move || !is_over(), while_solving)}{when(is_over, afterwards)}</div>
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
