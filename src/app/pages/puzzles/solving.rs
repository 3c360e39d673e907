//! One puzzle, on a board that plays out a wrong move to show why it is wrong.

use leptos::prelude::*;
use mancala::{
    coach::puzzle::Puzzle,
    links::route::{Pick, Route},
    record::progress::DailyStep,
    rules::Pit,
    words::{
        calendar,
        coach::{puzzles, trial},
        labels, study,
    },
};

use crate::{
    components::{
        Button, ButtonLink, Confetti, EngineStatus, Look, Offer, Seats, ShareText, Stage,
    },
    platform::clock,
    state::{App, Attempt, Playback},
};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// It was solved before the page opened, so its point is told from the start.
    SolvedBefore,
    Solving,
    Wrong(Pit),
    Solved,
    Shown,
}

#[component]
pub fn Solving(
    puzzle: Puzzle,
    /// Its place in its pack.
    number: Option<usize>,
    /// The day whose puzzle it is, if it is played as that.
    day: Option<u32>,
    next: Option<Pick>,
    children: Children,
) -> impl IntoView {
    let (app, start) = (App::get(), puzzle.solution.until(0));
    let date = StoredValue::new(day.map(|day| calendar::date(clock::civil_day(day))));
    let today = app.device.today;
    let is_of_another_day = move || day.is_some_and(|day| day != today.get());
    let theme = puzzles::theme(puzzle.theme());
    let title = move || match date.get_value() {
        Some(date) => study::daily_title(&date, !is_of_another_day()),
        None => study::puzzle_title(theme, number),
    };
    let progress = app.progress.get_untracked();
    let counted_day = day.filter(|&day| progress.counts_for_its_day(day, today.get_untracked()));
    let was_solved = match counted_day {
        Some(day) => progress.daily(day).solved,
        None => progress.solved.contains(&puzzle.id()),
    };
    let (difficulty, puzzle) = (puzzles::difficulty(puzzle.difficulty), StoredValue::new(puzzle));
    // The right moves so far, with their replies.
    let found = RwSignal::new(start);
    let phase = RwSignal::new(if was_solved { Phase::SolvedBefore } else { Phase::Solving });

    let wrong = move || if let Phase::Wrong(pit) = phase.get() { Some(pit) } else { None };
    let Attempt { enquiry, trial: judged, played_out } =
        Attempt::new(found.into(), Signal::derive(wrong), None);
    let playback = Playback::new(played_out, app.pace());
    let offer = Signal::derive(move || {
        let can_move = matches!(phase.get(), Phase::Solving | Phase::SolvedBefore);
        Offer::of(if can_move { playback.moves() } else { Vec::new() })
    });

    let note = move |step: DailyStep| {
        app.change_progress(|progress| {
            if let Some(day) = counted_day {
                progress.note_daily(day, step);
            }
            if step == DailyStep::Solved {
                progress.solve(puzzle.read_value().id());
            }
        });
    };
    let on_play = Callback::new(move |pit: Pit| {
        let Some(answered) = puzzle.read_value().answer(&found.read().then(&[pit])) else {
            phase.set(Phase::Wrong(pit));
            return note(DailyStep::Missed);
        };
        if answered == puzzle.read_value().solution {
            phase.set(Phase::Solved);
            note(DailyStep::Solved);
        } else {
            phase.set(Phase::Solving);
            note(DailyStep::Began);
        }
        found.set(answered);
    });
    let give_up = move || {
        let known = found.read().pits().len();
        note(DailyStep::SawSolution);
        phase.set(Phase::Shown);
        found.set(puzzle.get_value().solution);
        playback.replay_from(known);
    };
    let again = move || {
        phase.set(Phase::Solving);
        found.set(puzzle.read_value().solution.until(0));
    };

    let is_over = Memo::new(move |_| {
        matches!(phase.get(), Phase::SolvedBefore | Phase::Solved | Phase::Shown)
            && playback.is_idle.get()
    });
    let is_solved = move || is_over.get() && phase.get() == Phase::Solved;
    let words = move || {
        let puzzle = puzzle.read_value();
        let last_found = found.read().history().filter(|it| it.side == Seats::alone().near).last();
        match (phase.get(), last_found) {
            (Phase::Wrong(pit), _) => (
                puzzles::wrong_step(pit),
                judged.get().map(|it| trial::leads_to(&Seats::alone().cast, &it)),
            ),
            (Phase::Solved | Phase::SolvedBefore, _) if is_over.get() => {
                (study::SOLVED.to_owned(), Some(puzzles::point(&puzzle)))
            }
            (Phase::Shown, _) => (study::SHOWN.to_owned(), Some(puzzles::point(&puzzle))),
            (Phase::Solving, Some(played)) => (puzzles::right_step(played.pit), None),
            (Phase::Solving | Phase::Solved | Phase::SolvedBefore, _) => {
                (puzzles::task(&puzzle).to_owned(), None)
            }
        }
    };
    let standing = move || {
        let progress = app.progress.read();
        match counted_day {
            Some(day) => {
                Some(study::daily_standing(progress.daily(day), progress.streak(today.get())))
            }
            None => progress
                .solved
                .contains(&puzzle.read_value().id())
                .then(|| study::SOLVED_BEFORE.to_owned()),
        }
    };
    let boast = Memo::new(move |_| {
        let (progress, day) = (app.progress.read(), counted_day?);
        let daily = Some(progress.daily(day)).filter(|it| it.solved)?;
        Some((day, puzzles::share(&date.get_value()?, daily, progress.streak(day))))
    });
    let onward = move |label, look| {
        next.map(|next| view! { <ButtonLink label look to=Route::Puzzles(next) /> })
    };
    view! {
        <div class="study coached">
            <Stage playback seats=Seats::alone() offer on_play />
            <section class="card" class:right=move || is_solved() || phase.get() == Phase::SolvedBefore>
                <Show when=is_solved><Confetti /></Show>
                <div class="row spread">
                    <h2 class="kicker">{title} " · " {difficulty}</h2>
                    <p class="kicker standing">{standing}</p>
                </div>
                <div class="verdict" aria-live="polite">
                    <p class="grade">{move || words().0}</p>
                    <p>{move || words().1}</p>
                </div>
                <EngineStatus enquiry />
                <div class="row tight">
                    <Show when=move || wrong().is_some()>
                        <Button label=labels::TRY_AGAIN look=Look::Primary autofocus=true on_press=move || phase.set(Phase::Solving) />
                    </Show>
                    <Show
                        when=move || is_over.get()
                        fallback=move || view! {
                            <Button
                                label=study::SHOW_SOLUTION
                                disabled=Signal::derive(move || matches!(phase.get(), Phase::Solved | Phase::Shown))
                                on_press=give_up
                            />
                            {onward(study::SKIP, Look::Quiet)}
                        }
                    >
                        {onward(study::NEXT_PUZZLE, Look::Primary)}
                        <Button label=study::AGAIN look=Look::Quiet on_press=again />
                    </Show>
                    {move || boast.get().map(|(day, text)| view! { <ShareText text route=Route::Puzzles(Pick::Day(day)) /> })}
                    <Show when=is_of_another_day>
                        <ButtonLink label=labels::DAILY_PUZZLE to=Route::Puzzles(Pick::Daily) />
                    </Show>
                </div>
            </section>
            <div class="more">{children()}</div>
        </div>
    }
}
