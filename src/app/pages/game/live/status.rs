//! Shows the state of a live game's connection, and a fallback for when the relay fails.

use leptos::prelude::*;
use mancala::{game::session::Session, relay::status::RelayStatus, say, words::live as words};

use crate::{
    components::{Button, Look, ShareLink, Show},
    state::{RelayClient, address},
};

/// A bar that shows the connection state and the series score. When the game ends, the result card
/// shows the score instead.
#[component]
pub fn LiveBar(
    session: ReadSignal<Session>,
    for_friend: Signal<String>,
    is_finished: Memo<bool>,
) -> impl IntoView {
    let connection = RelayClient::get().connection;
    let score = move || {
        let session = session.read();
        (session.round() > 0 && !is_finished.get()).then(|| words::score(&session, false))
    };
    view! {
        <div
            class="live-bar"
            data-live=move || connection.get().word()
            data-link=move || address::full_url(&for_friend.read())
        >
            <p class="connection">{move || words::connection(connection.get())}</p>
            <p class="games-won">{score}</p>
        </div>
    }
}

/// An alert about the relay's status, such as a move that was not sent or a friend who has not
/// joined.
#[component]
pub fn RelayStatusLine(
    session: ReadSignal<Session>,
    status: Memo<RelayStatus>,
    #[prop(into)] on_show_link: Callback<()>,
) -> impl IntoView {
    let line = Memo::new(move |_| words::status(status.get(), &session.read()));
    view! {
        <Show when=move || line.get().is_some()>
            <p class="offer urgent" role="alert">
                <span>{line}</span>
                <Show when=move || status.get() == RelayStatus::WaitingForFriend>
                    <Button label=say!("live-show-link") look=Look::Inline on_press=on_show_link />
                </Show>
            </p>
        </Show>
    }
}

/// The game's link, which is offered for sending by hand while the relay is unreliable.
#[component]
pub fn FallbackLink(
    session: ReadSignal<Session>,
    status: Memo<RelayStatus>,
    for_friend: Signal<String>,
) -> impl IntoView {
    view! {
        <Show when=move || status.get().offers_link(&session.read())>
            <ShareLink href=for_friend />
        </Show>
    }
}
