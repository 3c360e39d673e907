//! Shows how far a live game's news has got, and a fallback for when the relay fails.

use leptos::prelude::*;
use mancala::{
    game::{session::Session, time::MINUTE},
    relay::status::RelayStatus,
    say,
    words::live as words,
};

use crate::{
    components::{Button, Look, ShareLink, Show},
    platform::{device::Device, language},
    state::{RelayClient, address},
};

/// A bar that shows the status, when the friend was last heard from, and the series score. When the
/// game ends, the result card shows the score instead.
#[component]
pub fn LiveBar(
    session: ReadSignal<Session>,
    status: Memo<RelayStatus>,
    for_friend: Signal<String>,
    is_finished: Memo<bool>,
) -> impl IntoView {
    let relay = RelayClient::get();
    let now = Device::get().now;
    let minutes_since_heard = move || {
        let session = session.read();
        let heard =
            session.local().last_heard[!session.near_side()].filter(|_| session.is_player());
        Some((now.get().saturating_sub(heard?) / MINUTE) as u32)
    };
    let summary = move || {
        let status = words::status(status.get(), &session.read()).map(str::to_owned);
        let last_heard = minutes_since_heard().map(|minutes| {
            words::last_heard(
                &session.read(),
                (minutes > 0).then(|| language::minutes_ago(minutes)),
            )
        });
        Vec::from_iter(status.into_iter().chain(last_heard)).join(" · ")
    };
    let score = move || {
        let session = session.read();
        (session.round() > 0 && !is_finished.get()).then(|| words::score(&session, false))
    };
    view! {
        <div
            class="live-bar"
            class:together=move || minutes_since_heard() == Some(0)
            data-live=move || status.get().connection(relay.connection()).word()
            data-link=move || address::full_url(&for_friend.read())
            data-seen=move || session.read().local().is_seen.to_string()
        >
            <p class="connection">{summary}</p>
            <p class="games-won">{score}</p>
        </div>
    }
}

/// An alert about the relay's status, such as a move that was not sent or a friend who has not
/// joined.
#[component]
pub fn RelayAlert(
    session: ReadSignal<Session>,
    status: Memo<RelayStatus>,
    #[prop(into)] on_show_link: Callback<()>,
) -> impl IntoView {
    let line = Memo::new(move |_| words::alert(status.get(), &session.read()));
    view! {
        <Show when=move || line.read().is_some()>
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
