//! How a live game stands with the relay, and the way round it.

use leptos::prelude::*;
use mancala::{game::session::Session, relay::status::RelayStatus, say, words::live as words};

use crate::{
    components::{Button, Look, ShareLink, Show},
    state::{RelayClient, address},
};

/// The connection, and the running score until the result takes that over.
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

/// The turn link, while the relay cannot be relied on.
#[component]
pub fn LinkMeanwhile(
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
