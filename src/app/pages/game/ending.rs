//! The moment that a game ends.

use leptos::{html, prelude::*};
use mancala::{
    game::{outcome::Outcome, session::Session},
    say,
    words::play,
};
use wasm_bindgen::JsCast;

use crate::{
    components::Confetti,
    platform::{dom, timer::Timer},
};

/// The result has the focus for this long before its main step does, so that a second Enter that
/// was meant for the last move cannot skip it.
const SEEN_AFTER_MS: u32 = 800;

/// The result, beside the board or under it. Its children say what was earned, and what comes next.
#[component]
pub fn Ending(
    session: Session,
    /// The game ended before this page opened, and has had its celebration.
    #[prop(optional)]
    was_seen: bool,
    children: Children,
) -> impl IntoView {
    let is_cheerful = match session.outcome() {
        Some(Outcome::Win) => true,
        Some(Outcome::Loss) => session.is_same_device(),
        Some(Outcome::Draw) | None => false,
    };
    let node_ref = NodeRef::<html::Section>::new();
    let timer = Timer::new();
    node_ref.on_load(move |result| {
        dom::focus(&result);
        timer.set(SEEN_AFTER_MS, move || {
            if let Ok(Some(step)) = result.query_selector(":scope:focus .primary") {
                dom::focus(step.unchecked_ref());
            }
        });
    });
    view! {
        <section class="ending" tabindex="-1" aria-label=say!("result") node_ref=node_ref>
            {(is_cheerful && !was_seen).then(|| view! { <Confetti /> })}
            <h2>{play::result(&session)}</h2>
            {children()}
        </section>
    }
}
