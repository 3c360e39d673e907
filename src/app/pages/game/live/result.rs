//! A live game's result: the running score, and the rematch.

use leptos::prelude::*;
use mancala::{
    game::{live::series::Rematch, play::Action},
    links::route::{Replay, Route},
    say,
    words::live as words,
};

use crate::{
    components::{Button, ButtonLink, Look, Show},
    pages::game::ending::Ending,
    state::GameController,
};

/// Its children say whatever has not reached the friend.
#[component]
pub fn LiveResult(controller: GameController, children: Children) -> impl IntoView {
    let session = controller.session;
    let ended = session.get_untracked();
    let near = ended.near_side();
    let can_keep_board = ended.can_rematch_on_same_board();
    let review = Route::Replay(Replay::of(&ended, true));
    let has_asked = Signal::derive(move || session.read().rematch_offered_by(near).is_some());
    let their_offer = move || session.read().rematch_offered_by(!near);
    let ask_for = move |board| controller.dispatch(Action::OfferRematch(board));
    view! {
        <Ending session=ended>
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
                    disabled=has_asked
                    on_press=move || ask_for(their_offer().unwrap_or_default())
                />
                <Show when=move || can_keep_board && !has_asked.get() && their_offer().is_none()>
                    <Button
                        label=say!("live-same-board")
                        on_press=move || ask_for(Rematch::SameBoard)
                    />
                </Show>
                <ButtonLink label=say!("review-the-game") href=review.href() />
            </div>
        </Ending>
    }
}
