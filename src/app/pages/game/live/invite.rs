//! Bringing the friend to the board, and giving a name once there.

use leptos::prelude::*;
use leptos_meta::Script;
use mancala::{
    game::session::Action,
    links::route::Route,
    words::{live as words, opponents},
};

use crate::{
    components::{Button, Dialog, Look, NameField, PasteLink, ShareLink},
    platform::{address, dom},
    state::GameController,
};

/// Once the friend has come, the same link carries the game by hand.
#[component]
pub fn InviteDialog(
    is_invitation: bool,
    for_friend: Signal<Route>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (title, lead, message) = match is_invitation {
        true => (words::INVITE, words::INVITE_NOTE, words::INVITATION),
        false => (words::GAME_LINK, words::GAME_LINK_NOTE, words::OUR_GAME),
    };
    view! {
        <Dialog title on_close>
            <p>{lead}</p>
            <ShareLink route=for_friend message=message.to_owned() autofocus=true />
            <Show when=move || is_invitation fallback=PasteLink>
                <QrCode route=for_friend />
            </Show>
            <p class="muted fine">{words::PRIVACY}</p>
        </Dialog>
    }
}

/// The script that draws it is fetched when it is first shown.
#[component]
fn QrCode(route: Signal<Route>) -> impl IntoView {
    view! {
        <Script type_="module" src=dom::built_file("qr").unwrap_or_default() />
        <figure class="scan">
            <qr-code
                role="img"
                aria-label=words::QR_CODE
                data-text=move || address::whole(&route.read())
            ></qr-code>
            <figcaption>{words::SCAN}</figcaption>
        </figure>
    }
}

#[component]
pub fn NameDialog(
    controller: GameController,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let save = move || {
        let session = controller.session.get();
        controller.dispatch(Action::Rename(session.names.with(session.near_side(), &name.get())));
        on_close.run(());
    };
    view! {
        <Dialog title=words::ADD_NAME on_close>
            <NameField
                label=opponents::YOUR_NAME
                name=String::new()
                on_input=move |typed| name.set(typed)
                on_enter=save
            />
            <div class="row end">
                <Button label=words::SAVE_NAME look=Look::Primary on_press=save />
            </div>
        </Dialog>
    }
}
