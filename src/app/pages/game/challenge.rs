//! Sending a result as a challenge, and comparing an attempt with the sender's game.

use leptos::prelude::*;
use mancala::{
    game::{challenge::Challenge, session::Session},
    links::{
        command::Command,
        route::{Replay, Route},
    },
    say,
    words::challenge as words,
};

use crate::components::{ButtonLink, Look, ShareButton};

#[component]
pub fn SendChallenge(challenge: Challenge) -> impl IntoView {
    let message = words::message(&challenge);
    let href = Command::TakeChallenge(challenge).href();
    view! {
        <ShareButton href message title=say!("challenge-send")>
            <p class="muted">{say!("challenge-how-it-works")}</p>
        </ShareButton>
    }
}

/// Each leads to its game's replay. Nothing is shown unless the game took up a challenge.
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
