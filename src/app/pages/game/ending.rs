//! The moment that a game ends.

use leptos::prelude::*;
use mancala::{
    game::{identity::Opponent, outcome::Outcome, session::Session},
    words::{labels, play},
};

use crate::components::Confetti;

/// The result, over the board. Its children say what was earned, and what comes next.
#[component]
pub fn Ending(session: Session, children: Children) -> impl IntoView {
    let position = session.game.position();
    let is_cheerful = match session.outcome() {
        Some(Outcome::Win) => true,
        Some(Outcome::Loss) => session.opponent == Opponent::Beside,
        Some(Outcome::Draw) | None => false,
    };
    view! {
        <section class="ending" aria-label=labels::RESULT>
            {is_cheerful.then(|| view! { <Confetti /> })}
            <h2>{play::headline(&play::cast_of(&session), &position)}</h2>
            <p class="final-score">{play::final_score(&position)}</p>
            {children()}
        </section>
    }
}
