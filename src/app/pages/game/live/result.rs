//! The result card of a live game.

use leptos::prelude::*;
use mancala::{
    game::{live::rematch::Rematch, play::Action},
    links::route::{Replay, Route},
    say,
    words::live as words,
};

use super::reactions::ReactButton;
use crate::{
    components::{Button, ButtonLink, Look, Show},
    pages::game::result_card::ResultCard,
    state::GameController,
};

/// A live game's result, with the series score and the rematch buttons. Its children report
/// anything that has not reached the friend.
#[component]
pub fn LiveResult(controller: GameController, children: Children) -> impl IntoView {
    let session = controller.session;
    let ended = session.get_untracked();
    // A player who has already offered a rematch has seen this result, and its celebration.
    let has_just_ended = ended.is_player() && ended.rematch_offered_by(ended.near_side()).is_none();
    let review = move || Route::Replay(Replay::of(&session.read(), true)).href();
    view! {
        <ResultCard
            session=ended
            has_just_ended
            remarks=move || {
                view! {
                    <p class="news games-won">{move || words::score(&session.read(), true)}</p>
                }
            }
        >
            <p class="rematch" aria-live="polite">
                {move || words::rematch(&session.read())}
            </p>
            {children()}
            <div class="next-steps">
                <Show when=move || session.read().is_player()>
                    <RematchButtons controller />
                </Show>
                <ButtonLink label=say!("review-the-game") href=review />
                <ReactButton session look=Look::Plain />
            </div>
        </ResultCard>
    }
}

/// The main button offers or accepts a rematch, and the one beside it withdraws or declines.
///
/// They stay in place while their labels change, so that they keep the keyboard focus.
#[component]
fn RematchButtons(controller: GameController) -> impl IntoView {
    let session = controller.session;
    let near = move || session.read().near_side();
    let has_offered = Signal::derive(move || session.read().rematch_offered_by(near()).is_some());
    let their_offer = move || session.read().rematch_offered_by(!near());
    let answer = move |answer| controller.dispatch(Action::Answer(answer));
    let second_button = move || {
        if has_offered.get() {
            Some((say!("live-withdraw"), Rematch::Withdrawn))
        } else if their_offer().is_some() {
            Some((say!("live-decline"), Rematch::Declined))
        } else {
            let can_keep_board = session.read().can_rematch_on_same_board();
            can_keep_board.then(|| (say!("live-same-board"), Rematch::SameBoard))
        }
    };
    view! {
        <Button
            label=move || {
                if their_offer().is_some() { say!("live-accept") } else { say!("links-rematch") }
            }
            look=Look::Primary
            disabled=has_offered
            on_press=move || answer(their_offer().unwrap_or_default())
        />
        <Show when=move || second_button().is_some()>
            <Button
                label=move || second_button().unwrap_or_default().0
                on_press=move || answer(second_button().unwrap_or_default().1)
            />
        </Show>
    }
}
