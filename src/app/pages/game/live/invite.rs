//! The dialog for inviting a friend to a live game.

use leptos::prelude::*;
use leptos_meta::Script;
use mancala::say;

use crate::{
    components::{Dialog, PasteLink, ShareLink, Show},
    platform::dom,
    state::address,
};

/// A dialog that shares a live game's link. It is an invitation until the friend joins, and after
/// that the link is a way to send the game without the relay.
#[component]
pub fn InviteDialog(
    is_invitation: bool,
    for_friend: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (title, lead, message) = match is_invitation {
        true => (say!("live-invite"), say!("live-invite-note"), say!("live-invitation")),
        false => (say!("live-game-link"), say!("live-game-link-note"), say!("live-our-game")),
    };
    view! {
        <Dialog title on_close>
            <p>{lead}</p>
            <ShareLink href=for_friend message autofocus=true />
            <Show when=move || is_invitation fallback=PasteLink>
                <QrCode href=for_friend />
            </Show>
            <p class="muted fine">{say!("live-privacy")}</p>
        </Dialog>
    }
}

/// A QR code of a link. The script that draws it is loaded when it is first shown.
#[component]
fn QrCode(href: Signal<String>) -> impl IntoView {
    view! {
        <Script type_="module" src=dom::url_from_meta("qr").unwrap_or_default() />
        <figure class="scan">
            <qr-code
                role="img"
                aria-label=say!("live-qr-code")
                data-text=move || address::full_url(&href.read())
            ></qr-code>
            <figcaption>{say!("live-scan")}</figcaption>
        </figure>
    }
}
