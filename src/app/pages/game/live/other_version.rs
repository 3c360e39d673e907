//! Asks about a received version of a live game that contains moves for the player's side that were
//! not made in this browser.

use leptos::{either::Either, prelude::*};
use mancala::{game::session::Session, record::ongoing::Arrival, say, words::live as words};

use crate::{
    components::{Button, Dialog, Look},
    pages::game::invitation::ConflictDialog,
    state::{GameController, RelayClient},
};

/// The dialog for a conflicting version from the link or the relay, if there is one.
#[component]
pub fn OtherVersionDialog(controller: GameController, arrival: Arrival) -> impl IntoView {
    let relay = RelayClient::get();
    let session = controller.session;
    let in_link = RwSignal::new(match arrival {
        Arrival::Conflict(sent) => Some(*sent),
        _ => None,
    });
    let conflict =
        Memo::new(move |_| in_link.get().or_else(|| relay.conflict_with(&session.read())));
    let ask = move |theirs: Session| {
        let declined = theirs.clone();
        let on_resolve = move |adopted: Option<Session>| {
            match adopted {
                Some(sent) => controller.adopt(&sent),
                None => relay.decline(declined.clone()),
            }
            in_link.set(None);
        };
        let ours = session.get_untracked();
        if theirs.continues(&ours) {
            Either::Left(view! { <ContinuedElsewhereDialog ours theirs on_resolve /> })
        } else {
            Either::Right(view! { <ConflictDialog ours theirs on_resolve /> })
        }
    };
    // The `<For>` is keyed, because a dialog that was reused for the next version would stay
    // closed.
    view! { <For each=move || conflict.get() key=|it| (it.id(), it.game().notation()) children=ask /> }
}

/// A dialog for a version that continues ours. No move made here would be lost, so accepting it is
/// the default.
#[component]
fn ContinuedElsewhereDialog(
    ours: Session,
    theirs: Session,
    #[prop(into)] on_resolve: Callback<(Option<Session>,)>,
) -> impl IntoView {
    let version = words::other_version(&ours, &theirs);
    let decline = move || on_resolve.run((None,));
    let accept = move || on_resolve.run((Some(theirs.clone()),));
    view! {
        <Dialog title=say!("live-gone-on") on_close=decline>
            <p>{say!("live-gone-on-text")}</p>
            <p class="muted">{version}</p>
            <div class="row end">
                <Button label=say!("live-stay") on_press=decline />
                <Button
                    label=say!("live-carry-on")
                    look=Look::Primary
                    autofocus=true
                    on_press=accept
                />
            </div>
        </Dialog>
    }
}
