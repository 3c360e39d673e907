//! The play page's result: what the game earned, and the ways on from it.

use leptos::prelude::*;
use mancala::{
    game::{challenge::Challenge, choices::same_board, rung::Rung, session::Session},
    links::route::{Pick, Replay, Route},
    record::{finished::ResultId, ladder::Shortfall, next_step::NextStep},
    say,
    words::{coach::puzzles, opponents, record},
};

use super::{
    challenge::{BothScores, SendChallenge},
    ending::Ending,
};
use crate::{
    components::{Button, ButtonLink, Look, Show},
    platform::clock,
    state::{AccuracyGrader, App, start_again, start_game, start_own, step_to},
};

#[component]
pub fn PlayResult(session: Session, best_before: Option<u32>) -> impl IntoView {
    let challenge = Challenge::from_result(&session);
    view! {
        <Ending session=session.clone() was_seen=best_before.is_none()>
            <Earnings session=session.clone() best_before />
            <BothScores attempt=session.clone() />
            <NextSteps session />
            <div class="later">
                <TodaysPuzzle />
                {challenge.map(|challenge| view! { <SendChallenge challenge /> })}
            </div>
        </Ending>
    }
}

#[component]
fn Earnings(session: Session, best_before: Option<u32>) -> impl IntoView {
    let app = App::get();
    let id = session.id;
    let entry =
        Memo::new(move |_| app.tally.read().recent.iter().find(|it| it.session.id == id).cloned());
    if let Some(entry) = entry.get_untracked() {
        AccuracyGrader::get().add(&entry);
    }
    let accuracy = move || entry.get()?.report?.accuracy.map(record::accuracy_and_likeness);

    let tally = app.tally.get_untracked();
    let crown = tally.crown_of(ResultId::of(&session)).map(opponents::new_crown);
    let best =
        best_before.filter(|&before| tally.best > before).map(|_| record::new_best(tally.best));
    let shortfall = opponents::shortfall(&Shortfall::worth_telling(&session, &tally));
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

#[component]
fn NextSteps(session: Session) -> impl IntoView {
    let app = App::get();
    let next_step = NextStep::after(&session, &app.tally.read_untracked().recent);
    let mut steps: Vec<(String, Callback<()>)> = Vec::new();
    // The main button comes first, for the keyboard as for the eye.
    let mut add = |label: &str, leads: bool, on_press| {
        steps.insert(if leads { 0 } else { steps.len() }, (label.to_owned(), on_press));
    };
    if session.challenge.is_some() {
        add(say!("challenge-leave"), false, Callback::new(move |()| start_own(app)));
    } else {
        add(say!("play-again"), false, Callback::new(move |()| start_again(app)));
    }
    if let Some((label, rung)) = Rung::of(&session).and_then(|it| opponents::step(it, next_step)) {
        add(&label, next_step.leading().is_some(), Callback::new(move |()| step_to(app, rung)));
    }
    if let Some(same) = same_board(&session, clock::new_id()) {
        let label = opponents::same_board(&same);
        let start = Callback::new(move |()| start_game(app, same.clone()));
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
                to=Route::Replay(Replay::of(&session, true))
            />
        </div>
    }
}

#[component]
fn TodaysPuzzle() -> impl IntoView {
    let App { progress, device, .. } = App::get();
    view! {
        <Show when=move || !progress.read().daily(device.today.get()).solved>
            <ButtonLink
                label=move || puzzles::invitation(progress.read().streak(device.today.get()))
                look=Look::Inline
                to=Route::Puzzles(Pick::Daily)
            />
        </Show>
    }
}
