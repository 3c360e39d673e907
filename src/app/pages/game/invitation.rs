//! What a link can put to its reader before the game goes on: a greeting, or a conflict.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    say,
    words::{links, play},
};

use crate::components::{Button, Dialog, Look, NameField, Seats, Shape, StillBoard};

/// `on_accept` gets the reader's name, however the dialog is closed.
#[component]
pub fn Greeting(session: Session, #[prop(into)] on_accept: Callback<(String,)>) -> impl IntoView {
    let name = RwSignal::new(session.names().of(session.near_side()).to_owned());
    let accept = move || on_accept.run((name.get(),));
    let title = links::greeting(&session);
    let terms = links::terms(&session);
    view! {
        <Dialog title on_close=accept>
            <p>{say!("links-how-it-works")}</p>
            <p class="muted">{terms}</p>
            <NameField
                label=say!("sheet-your-name")
                name=name.get_untracked()
                on_input=move |typed| name.set(typed)
                on_enter=accept
            />
            <div class="row end">
                <Button
                    label=say!("links-accept")
                    look=Look::Primary
                    autofocus=true
                    on_press=accept
                />
            </div>
        </Dialog>
    }
}

/// `on_settle` gets the link's game if the reader prefers it.
#[component]
pub fn Conflict(
    ours: Session,
    theirs: Session,
    #[prop(into)] on_settle: Callback<(Option<Session>,)>,
) -> impl IntoView {
    let words = links::conflict(&ours, &theirs);
    let seats = Seats::new(play::players_of(&ours), ours.near_side());
    let shape = Memo::new(|_| Shape::Across);
    let version =
        move |session: &Session, title: String, label: &'static str, choice: Option<Session>| {
            view! {
                <section class="version">
                    <h3>{title}</h3>
                    <Button label on_press=move || on_settle.run((choice.clone(),)) />
                    <StillBoard game=session.game().clone() seats=seats.clone() shape />
                </section>
            }
        };
    let keep = version(&ours, words.ours, say!("links-keep-ours"), None);
    let take = version(&theirs, words.theirs, words.take_theirs, Some(theirs.clone()));
    view! {
        <Dialog title=say!("links-conflict") on_close=move || on_settle.run((None,))>
            <p>{words.cause}</p>
            {keep}
            {take}
        </Dialog>
    }
}
