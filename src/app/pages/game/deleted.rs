//! The page for a link to a remote game that was deleted in this browser.

use leptos::prelude::*;
use mancala::{
    game::{play::Action, session::Session},
    links::route::Route,
    rules::Side,
    say,
    words::links,
};

use crate::{
    components::{Button, ButtonLink, Heading, Look},
    platform::clock,
};

/// A page that offers to reopen a deleted game. It asks which side the player is, because the
/// record no longer shows whether they sent the link or received it.
#[component]
pub fn DeletedGame(session: Session, #[prop(into)] on_open: Callback<(Session,)>) -> impl IntoView {
    let first = session.setup().first;
    let open_as = move |side: Side| {
        let session = session.seen_by(side);
        let session = session.reduce(Action::TakeSeat(side), clock::now()).unwrap_or(session);
        let label = links::open_as(&session);
        view! { <Button label on_press=move || on_open.run((session.clone(),)) /> }
    };
    view! {
        <div class="dead-end">
            <Heading words=(say!("links-deleted"), say!("link-page-about")) is_visible=true />
            <p>{say!("links-whose-side")}</p>
            <div class="row centred">{open_as(first)} {open_as(!first)}</div>
            <div class="row centred">
                <ButtonLink
                    label=say!("links-leave-deleted")
                    look=Look::Primary
                    href=Route::Play.href()
                />
            </div>
        </div>
    }
}
