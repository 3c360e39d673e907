//! The moment that a game ends.

use leptos::prelude::*;
use mancala::{
    game::{identity::Opponent, outcome::Outcome, session::Session},
    words::{labels, play},
};

use crate::{
    components::{Button, Confetti, Icon, Look},
    state::App,
};

/// The result, over the board. Its children say what was earned, and what comes next. Put aside,
/// it leaves only those next steps, under the board.
#[component]
pub fn Ending(session: Session, children: Children) -> impl IntoView {
    let position = session.game.position();
    let is_cheerful = match session.outcome() {
        Some(Outcome::Win) => true,
        Some(Outcome::Loss) => session.opponent == Opponent::Beside,
        Some(Outcome::Draw) | None => false,
    };
    let is_aside = RwSignal::new(false);
    App::get().on_key(move |key| (key == "Escape").then(|| is_aside.set(true)).is_some());
    view! {
        <section class="ending" class:aside=move || is_aside.get() aria-label=labels::RESULT>
            {is_cheerful.then(|| view! { <Confetti /> })}
            <h2>{play::headline(&play::cast_of(&session), &position)}</h2>
            <p class="final-score">{play::final_score(&position)}</p>
            {children()}
            <Show when=move || !is_aside.get()>
                <Button label=labels::SEE_THE_BOARD icon=Icon::Close look=Look::Bare on_press=move || is_aside.set(true) />
            </Show>
        </section>
    }
}
