//! Sends a result as a challenge, and compares an attempt with the challenger's game.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    links::{
        command::Command,
        route::{Replay, Route},
    },
    say,
    words::challenge as words,
};

use crate::components::{ButtonLink, Look, ShareButton};

/// A button that shares a finished game as a challenge. If the game was an attempt at a friend's
/// challenge, the link is the answer to it. It is empty for a game that cannot be a challenge.
#[component]
pub fn SendChallenge(session: Session) -> impl IntoView {
    let challenge = session.as_challenge()?;
    let (title, message) = match session.challenge() {
        Some(taken) => {
            (say!("challenge-send-answer"), words::answer_message(taken, session.game()))
        }
        None => (say!("challenge-send"), words::message(&challenge)?),
    };
    let href = Command::TakeChallenge(challenge).href();
    Some(view! { <ShareButton href message title /> })
}

/// A comparison of the player's score with the challenger's, each linked to its replay. It is empty
/// unless the game was an attempt at a challenge.
#[component]
pub fn BothScores(attempt: Session) -> impl IntoView {
    let challenge = attempt.challenge()?;
    let verdict = words::verdict(challenge.compare(attempt.game()));
    let ours = words::replay(say!("challenge-you"), attempt.game());
    let theirs = words::replay(say!("challenge-challenger"), &challenge.game);
    let our_game = Route::Replay(Replay::of(&attempt, false));
    let their_game = Route::Replay(Replay::of_challenger(challenge));
    Some(view! {
        <div class="both-scores">
            <p>{verdict}</p>
            <ButtonLink label=ours look=Look::Inline href=our_game.href() />
            <ButtonLink label=theirs look=Look::Inline href=their_game.href() />
        </div>
    })
}
