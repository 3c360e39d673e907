//! Sending a result as a challenge, checking one that arrives, and comparing the two games.

use leptos::{either::EitherOf3, prelude::*};
use mancala::{
    game::{challenge::Challenge, session::Session},
    links::{
        BadLink,
        route::{Replay, Route},
    },
    say,
    words::{challenge as words, links},
    worker::{
        protocol::{CheckReplies, ChooseMove},
        scheduler::Urgency,
    },
};

use super::PlayPage;
use crate::{
    components::{ButtonLink, EngineStatus, Heading, Look, ShareButton},
    pages::DeadEnd,
    state::{App, WorkerQuery, take_challenge},
};

#[component]
pub fn SendChallenge(challenge: Challenge) -> impl IntoView {
    let message = words::message(&challenge);
    view! {
        <ShareButton route=Route::Challenge(challenge) message title=say!("challenge-send")>
            <p class="muted">{say!("challenge-how-it-works")}</p>
        </ShareButton>
    }
}

/// For a level that searches. Its game starts once the worker has played the same replies.
#[component]
pub fn ChallengePage(challenge: Challenge) -> impl IntoView {
    let app = App::get();
    let question = CheckReplies(ChooseMove {
        level: challenge.level,
        game: challenge.as_played().chosen(),
        chance: challenge.chance.0,
    });
    let check = WorkerQuery::new(Urgency::Now, move || Some(question.clone()));
    // Set after the game has started, so that the one before it is never seen.
    let is_genuine = RwSignal::new(None);
    Effect::new(move || {
        let Some(answer) = check.answer.get() else { return };
        if answer {
            untrack(|| take_challenge(app, &challenge));
        }
        is_genuine.set(Some(answer));
    });
    move || match is_genuine.get() {
        Some(true) => EitherOf3::A(view! { <PlayPage /> }),
        Some(false) => EitherOf3::B(
            view! { <DeadEnd title=say!("links-broken") cause=links::bad_link(&BadLink::NeverPlayed) /> },
        ),
        None => EitherOf3::C(view! {
            <Heading words=(say!("challenge-page"), say!("challenge-page-about")) />
            <div class="dead-end">
                <p class="lead" hidden=move || check.control.status.get().is_trouble()>
                    {say!("challenge-checking")}
                </p>
                <EngineStatus query=check.control />
            </div>
        }),
    }
}

/// Each leads to its game's replay. Nothing is shown unless the game took up a challenge.
#[component]
pub fn BothScores(attempt: Session) -> impl IntoView {
    let challenge = attempt.challenge.as_deref()?;
    let verdict = words::verdict(challenge.judge(&attempt.game));
    let ours = words::replay(say!("challenge-you"), &attempt.game);
    let theirs = words::replay(say!("challenge-challenger"), &challenge.game);
    let our_game = Route::Replay(Replay::of(&attempt, false));
    let their_game = Route::Replay(Replay::of_challenger(challenge));
    Some(view! {
        <div class="both-scores">
            <p>{verdict}</p>
            <ButtonLink label=ours look=Look::Inline to=our_game />
            <ButtonLink label=theirs look=Look::Inline to=their_game />
        </div>
    })
}
