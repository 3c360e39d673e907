//! The result card of the play page.

use leptos::prelude::*;
use mancala::{
    game::{rung::Rung, session::Session},
    links::route::{Pick, Replay, Route},
    record::{finished::ResultId, next_step::NextStep},
    say,
    words::{coach::puzzles, opponents, record},
};

use super::{
    challenge::{BothScores, SendChallenge},
    result_card::ResultCard,
};
use crate::{
    components::{Button, ButtonLink, Look, Show},
    platform::{clock, device::Device},
    state::{AccuracyGrader, GameStarter, Record},
};

/// A finished game's result, with its rewards and the buttons for what to do next.
#[component]
pub fn PlayResult(session: Session, best_before: Option<u32>) -> impl IntoView {
    view! {
        <ResultCard session=session.clone() ended_earlier=best_before.is_none()>
            <Rewards session=session.clone() best_before />
            <BothScores attempt=session.clone() />
            <NextSteps session=session.clone() />
            <div class="later">
                <TodaysPuzzle />
                <SendChallenge session />
            </div>
        </ResultCard>
    }
}

/// A summary of what the game earned: a crown or the reason for missing one, a new Best, and the
/// player's accuracy.
#[component]
fn Rewards(session: Session, best_before: Option<u32>) -> impl IntoView {
    let record = Record::get();
    let id = session.id();
    let entry = Memo::new(move |_| {
        record.tally().read().recent.iter().find(|it| it.session.id() == id).cloned()
    });
    if let Some(entry) = entry.get_untracked() {
        AccuracyGrader::get().add(&entry);
    }
    let accuracy = move || entry.get()?.report()?.accuracy.map(record::accuracy_and_likeness);

    let tally = record.tally().get_untracked();
    let crown = tally.crown_of(ResultId::of(&session)).map(opponents::new_crown);
    let best =
        best_before.filter(|&before| tally.best > before).map(|_| record::new_best(tally.best));
    let shortfall = opponents::shortfall(&tally.shortfalls_to_show(&session));
    view! {
        <div class="earnings">
            {crown
                .map(|words| {
                    view! {
                        <p class="earned">
                            <span class="crown held"></span>
                            {words}
                        </p>
                    }
                })} {best.map(|words| view! { <p class="earned">{words}</p> })}
            {shortfall.map(|words| view! { <p class="muted">{words}</p> })}
            <p class="muted accuracy">{accuracy}</p>
        </div>
    }
}

/// The buttons that start another game or review this one.
#[component]
fn NextSteps(session: Session) -> impl IntoView {
    let record = Record::get();
    let starter = GameStarter::get();
    let next_step = NextStep::after(&session, &record.tally().read_untracked().recent);
    let mut steps: Vec<(String, Callback<()>)> = Vec::new();
    // The primary button comes first, both on screen and in the tab order.
    let mut add = |label: &str, is_primary: bool, on_press| {
        steps.insert(if is_primary { 0 } else { steps.len() }, (label.to_owned(), on_press));
    };
    if session.challenge().is_some() {
        add(say!("challenge-leave"), false, Callback::new(move |()| starter.start_last_chosen()));
    } else {
        add(say!("play-again"), false, Callback::new(move |()| starter.play_again()));
    }
    if let Some((label, rung)) = Rung::of(&session).and_then(|it| opponents::step(it, next_step)) {
        add(&label, next_step.leading().is_some(), Callback::new(move |()| starter.step_to(rung)));
    }
    if let Some(same) = session.on_same_board(clock::new_id()) {
        let label = opponents::same_board(&same);
        let start = Callback::new(move |()| starter.start(same.clone()));
        add(label, next_step == NextStep::SameChallenge, start);
    }
    let button = |(place, (label, on_press)): (usize, (String, Callback<()>))| {
        view! { <Button label look=Look::primary_if(place == 0) on_press /> }
    };
    view! {
        <div class="next-steps">
            {steps.into_iter().enumerate().map(button).collect_view()}
            <ButtonLink
                label=say!("review-the-game")
                href=Route::Replay(Replay::of(&session, true)).href()
            />
        </div>
    }
}

/// A link to the daily puzzle, which is shown until the puzzle is solved.
#[component]
fn TodaysPuzzle() -> impl IntoView {
    let progress = Record::get().progress();
    let device = Device::get();
    view! {
        <Show when=move || !progress.read().daily(device.today.get()).solved>
            <ButtonLink
                label=move || puzzles::invitation(progress.read().streak(device.today.get()))
                look=Look::Inline
                href=Route::Puzzles(Pick::Daily).href()
            />
        </Show>
    }
}
