//! The dialogs that opening a friend's link can show: a greeting, or a choice between conflicting
//! versions of the game.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    say,
    words::{links, play},
};

use crate::components::{Button, Dialog, Look, NameField, Seats, Shape, StaticBoard};

/// A dialog that welcomes an invited player and asks for their name. `on_accept` receives the name
/// however the dialog is closed.
#[component]
pub fn GreetingDialog(
    session: Session,
    #[prop(into)] on_accept: Callback<(String,)>,
) -> impl IntoView {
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

/// A dialog that shows two conflicting versions of a game. `on_settle` receives `theirs` if the
/// player chooses it, and otherwise `None`.
#[component]
pub fn ConflictDialog(
    ours: Session,
    theirs: Session,
    #[prop(into)] on_resolve: Callback<(Option<Session>,)>,
) -> impl IntoView {
    let words = links::conflict(&ours, &theirs);
    let seats = Seats::new(play::players_of(&ours), ours.near_side());
    let shape = Memo::new(|_| Shape::Across);
    let version =
        move |session: &Session, title: String, label: &'static str, choice: Option<Session>| {
            view! {
                <section class="version">
                    <h3>{title}</h3>
                    <Button label on_press=move || on_resolve.run((choice.clone(),)) />
                    <StaticBoard game=session.game().clone() seats=seats.clone() shape />
                </section>
            }
        };
    let keep = version(&ours, words.ours, say!("links-keep-ours"), None);
    let take = version(&theirs, words.theirs, words.take_theirs, Some(theirs.clone()));
    view! {
        <Dialog title=say!("links-conflict") on_close=move || on_resolve.run((None,))>
            <p>{words.cause}</p>
            {keep}
            {take}
        </Dialog>
    }
}
