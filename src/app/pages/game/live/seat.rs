//! Asks who has opened a live game's link. Nothing is posted from this browser until they answer.

use leptos::prelude::*;
use mancala::{
    game::{
        live::series::{GUEST, HOST},
        play::Action,
        session::Session,
    },
    rules::Side,
    say,
    words::live as words,
};

use crate::{
    components::{Button, Dialog, Look, Show},
    pages::game::invitation::GreetingDialog,
    state::GameController,
};

/// A greeting while the guest's seat is free, and otherwise a choice between the two players and
/// watching. One turns into the other if the relay reports that a guest has joined.
#[component]
pub fn SeatDialog(controller: GameController, is_open: RwSignal<bool>) -> impl IntoView {
    let session = controller.session;
    let close = move || is_open.set(false);
    let choose = move |action: Action| {
        close();
        controller.dispatch(action);
    };
    let join = move |name: String| {
        choose(Action::TakeSeat(GUEST));
        controller.rename(name);
    };
    let seat_button = move |side: Side, look: Look| {
        view! {
            <Button
                label=move || words::i_am(&session.read(), side)
                look
                on_press=move || choose(Action::TakeSeat(side))
            />
        }
    };
    view! {
        <Show when=move || is_open.get() && session.read().awaits_guest()>
            <GreetingDialog
                session=session.get_untracked().seen_by(GUEST)
                on_accept=join
                on_close=close
            >
                {seat_button(HOST, Look::Quiet)}
            </GreetingDialog>
        </Show>
        <Show when=move || is_open.get() && !session.read().awaits_guest()>
            <Dialog title=say!("live-who") on_close=close>
                <p>{say!("live-who-text")}</p>
                {seat_button(HOST, Look::Plain)}
                {seat_button(GUEST, Look::Plain)}
                // The focus starts on the one answer that is harmless if it is wrong.
                <Button
                    label=say!("live-watch")
                    autofocus=true
                    on_press=move || choose(Action::Watch)
                />
            </Dialog>
        </Show>
    }
}

/// The button that opens the [`SeatDialog`] again, for someone who is not playing.
#[component]
pub fn SeatButton(
    session: ReadSignal<Session>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Show when=move || !session.read().is_player() && session.read().awaits_guest()>
            <Button label=say!("live-join") look=Look::Primary on_press />
        </Show>
        <Show when=move || !session.read().is_player() && !session.read().awaits_guest()>
            <Button label=say!("live-i-play") look=Look::Quiet on_press />
        </Show>
    }
}
