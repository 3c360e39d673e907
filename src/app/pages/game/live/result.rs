//! The result card of a live game.

use leptos::prelude::*;
use mancala::{
    game::{live::series::Rematch, play::Action},
    links::route::{Replay, Route},
    say,
    words::live as words,
};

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
    let near = ended.near_side();
    let can_keep_board = ended.can_rematch_on_same_board();
    let review = Route::Replay(Replay::of(&ended, true));
    let has_offered = Signal::derive(move || session.read().rematch_offered_by(near).is_some());
    let their_offer = move || session.read().rematch_offered_by(!near);
    let offer_rematch = move |board| controller.dispatch(Action::OfferRematch(board));
    view! {
        <ResultCard session=ended>
            <div class="series">
                <p class="games-won">{move || words::score(&session.read(), true)}</p>
                <p aria-live="polite">{move || words::offer(&session.read())}</p>
            </div>
            {children()}
            <div class="next-steps">
                <Button
                    label=move || {
                        if their_offer().is_some() {
                            say!("live-accept")
                        } else {
                            say!("links-rematch")
                        }
                    }
                    look=Look::Primary
                    disabled=has_offered
                    on_press=move || offer_rematch(their_offer().unwrap_or_default())
                />
                <Show when=move || can_keep_board && !has_offered.get() && their_offer().is_none()>
                    <Button
                        label=say!("live-same-board")
                        on_press=move || offer_rematch(Rematch::SameBoard)
                    />
                </Show>
                <ButtonLink label=say!("review-the-game") href=review.href() />
            </div>
        </ResultCard>
    }
}
