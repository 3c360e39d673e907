//! What a game by link shows once it has been deleted here.

use leptos::prelude::*;
use mancala::{game::session::Session, links::route::Route, rules::Side, say, words::links};

use crate::components::{Button, ButtonLink, Heading, Look};

/// Nothing here tells any more whether the link was sent or received, so the reader is asked.
#[component]
pub fn DeletedGame(session: Session, #[prop(into)] on_open: Callback<(Session,)>) -> impl IntoView {
    let first = session.setup().first;
    let open_as = move |side: Side| {
        let session = session.seen_by(side);
        let label = links::open_as(&session);
        view! { <Button label on_press=move || on_open.run((session.clone(),)) /> }
    };
    view! {
        <div class="dead-end">
            <Heading words=(say!("links-deleted"), say!("link-page-about")) is_seen=true />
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
