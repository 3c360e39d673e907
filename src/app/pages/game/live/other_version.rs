//! Asks about a version of the game with moves of the player's that were not made in this browser.

use leptos::{either::Either, prelude::*};
use mancala::{game::session::Session, record::ongoing::Arrival, say, words::live as words};

use crate::{
    components::{Button, Dialog, Look},
    pages::game::invitation::Conflict,
    state::{GameController, RelayClient},
};

#[component]
pub fn OtherVersion(controller: GameController, arrival: Arrival) -> impl IntoView {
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
        let on_settle = move |adopted: Option<Session>| {
            match adopted {
                Some(sent) => controller.adopt(&sent),
                None => relay.decline(declined.clone()),
            }
            in_link.set(None);
        };
        let ours = session.get_untracked();
        if theirs.continues(&ours) {
            Either::Left(view! { <GoneOn ours theirs on_settle /> })
        } else {
            Either::Right(view! { <Conflict ours theirs on_settle /> })
        }
    };
    // Keyed, because a dialog that is reused for the next version would stay closed.
    view! { <For each=move || conflict.get() key=|it| (it.id(), it.game().notation()) children=ask /> }
}

/// Nothing that was played here would be lost, so carrying on is the plain answer.
#[component]
fn GoneOn(
    ours: Session,
    theirs: Session,
    #[prop(into)] on_settle: Callback<(Option<Session>,)>,
) -> impl IntoView {
    let version = words::other_version(&ours, &theirs);
    let stay = move || on_settle.run((None,));
    let carry_on = move || on_settle.run((Some(theirs.clone()),));
    view! {
        <Dialog title=say!("live-gone-on") on_close=stay>
            <p>{say!("live-gone-on-text")}</p>
            <p class="muted">{version}</p>
            <div class="row end">
                <Button label=say!("live-stay") on_press=stay />
                <Button
                    label=say!("live-carry-on")
                    look=Look::Primary
                    autofocus=true
                    on_press=carry_on
                />
            </div>
        </Dialog>
    }
}
