//! The play page's result: what the game earned, and the ways on from it.

use leptos::prelude::*;
use mancala::{
    game::{challenge::Challenge, choices::same_board, rung::Rung, session::Session},
    links::route::{Pick, Replay, Route},
    record::{finished::ResultId, ladder::Shortfall, next_step::NextStep},
    words::{coach::puzzles, labels, opponents, record},
};

use super::{
    challenge::{BothScores, SendChallenge},
    ending::Ending,
};
use crate::{
    components::{Button, ButtonLink, Look},
    platform::clock,
    state::{AccuracyGrader, App, start_again, start_game, step_to},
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
    let shortfall = Shortfall::worth_telling(&session, &tally).map(opponents::shortfall);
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
    let step = Rung::of(&session).and_then(|from| opponents::step(from, next_step));
    let step = step.map(|(label, rung)| {
        let look = Look::primary_if(next_step.leading().is_some());
        view! { <Button label look on_press=move || step_to(app, rung) /> }
    });
    let same = same_board(&session, clock::new_id()).map(|same| {
        let label = opponents::same_board(&same);
        let look = Look::primary_if(next_step == NextStep::SameChallenge);
        view! { <Button label look on_press=move || start_game(app, same.clone()) /> }
    });
    view! {
        <div class="next-steps">
            {step}
            <Button
                label=labels::PLAY_AGAIN
                look=Look::primary_if(matches!(next_step, NextStep::Again | NextStep::AgainOrUp(_)))
                on_press=move || start_again(app)
            /> {same}
            <ButtonLink
                label=labels::REVIEW_THE_GAME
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
