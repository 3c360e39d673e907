//! The result card that all kinds of game share.

use leptos::{html, prelude::*};
use mancala::{
    game::{face::Portrait, mood::Mood, outcome::Outcome, session::Session, sound::Sound},
    rules::Side,
    say,
    words::{number, play},
};
use wasm_bindgen::JsCast;

use crate::{
    components::{Avatar, Confetti},
    platform::{dom, on_load, sound, timer::Timer},
    state::Record,
};

/// How long the result keeps the focus before its primary button takes it. The delay stops a second
/// Enter, meant for the last move, from dismissing the result.
const FOCUS_DELAY_MS: u32 = 800;

/// A game's result: a card that lies on the empty pits, and under the board the children, which are
/// the buttons for what to do next.
#[component]
pub fn ResultCard(
    session: Session,
    /// Whether the player has just seen the game end. Only then is a win celebrated.
    has_just_ended: bool,
    /// Whether the player won a crown.
    #[prop(optional)]
    is_crowned: bool,
    /// The lines on the card, under the score.
    #[prop(into, optional)]
    remarks: ViewFn,
    children: Children,
) -> impl IntoView {
    let preferences = Record::get().preferences().get_untracked();
    let is_celebrated = has_just_ended
        && match session.outcome() {
            Some(Outcome::Win) => true,
            Some(Outcome::Loss) => session.is_same_device(),
            Some(Outcome::Draw) | None => false,
        };
    if is_celebrated && preferences.sound {
        sound::play(Sound::Victory);
    }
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

    let (near, far) = (session.near_side(), !session.near_side());
    let portraits = Portrait::both_in(&session, preferences.face);
    let mood = |side: Side| Mood::of(portraits[side], side, session.game());
    let position = session.game().position();
    let is_ahead = |side: Side| position.lead(side) >= 0;
    let store = |side: Side| {
        view! { <span class:ahead=is_ahead(side)>{number(position.store(side).into())}</span> }
    };
    let why_it_ended = session.game().history().last().as_ref().and_then(play::why_it_ended);
    // Each face and number is on the same side as that player's store.
    let score = session.resigned().is_none().then(|| {
        view! {
            {store(far)}
            "–"
            {store(near)}
        }
    });
    view! {
        <section
            class="ending"
            class:fresh=has_just_ended
            tabindex="-1"
            aria-label=say!("result")
            node_ref=node_ref
        >
            <div class="on-board">
                <div class="result-card">
                    <h2>{play::headline(&session)}</h2>
                    <div class="final-score" role="img" aria-label=play::result(&session)>
                        <Avatar portrait=portraits[far] mood=mood(far) />
                        <p>{score}</p>
                        <Avatar portrait=portraits[near] mood=mood(near) />
                        {is_crowned.then(|| view! { <span class="crown held"></span> })}
                    </div>
                    {remarks.run()}
                    {is_celebrated.then(|| view! { <Confetti /> })}
                </div>
            </div>
            <div class="afterwards">
                {why_it_ended.map(|why| view! { <p class="muted fine why">{why}</p> })} {children()}
            </div>
        </section>
    }
}
