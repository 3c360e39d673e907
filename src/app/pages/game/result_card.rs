//! The result card that all kinds of game share.

use leptos::{html, prelude::*};
use mancala::{
    game::{outcome::Outcome, session::Session},
    say,
    words::play,
};
use wasm_bindgen::JsCast;

use crate::{
    components::Confetti,
    platform::{dom, on_load, timer::Timer},
};

/// How long the result keeps the focus before its primary button takes it. The delay stops a second
/// Enter, meant for the last move, from dismissing the result.
const FOCUS_DELAY_MS: u32 = 800;

/// The card that shows a game's result, beside or under the board. Its children show any rewards
/// and the buttons for what to do next.
#[component]
pub fn ResultCard(
    session: Session,
    /// Whether the game ended before the page opened, in which case there is no confetti.
    #[prop(optional)]
    ended_earlier: bool,
    children: Children,
) -> impl IntoView {
    let deserves_confetti = match session.outcome() {
        Some(Outcome::Win) => true,
        Some(Outcome::Loss) => session.is_same_device(),
        Some(Outcome::Draw) | None => false,
    };
    let node_ref = NodeRef::<html::Section>::new();
    let timer = Timer::new();
    on_load(node_ref, move |result| {
        dom::focus(&result);
        timer.set(FOCUS_DELAY_MS, move || {
            if let Ok(Some(button)) = result.query_selector(":scope:focus .primary") {
                dom::focus(button.unchecked_ref());
            }
        });
    });
    view! {
        <section class="ending" tabindex="-1" aria-label=say!("result") node_ref=node_ref>
            {(deserves_confetti && !ended_earlier).then(|| view! { <Confetti /> })}
            <h2>{play::result(&session)}</h2>
            {children()}
        </section>
    }
}
