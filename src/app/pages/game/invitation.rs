//! The dialogs that opening a friend's link can show: a greeting, or a choice between conflicting
//! versions of the game.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    say,
    words::{links, play},
};

use crate::{
    components::{Button, Dialog, Look, NameField, RulesPanel, Seats, Shape, StaticBoard},
    state::Record,
};

/// A dialog that welcomes an invited player, explains the game and asks for their name.
#[component]
pub fn GreetingDialog(
    session: Session,
    /// Receives the name that the player gave, which may be empty.
    #[prop(into)]
    on_accept: Callback<(String,)>,
    #[prop(into)] on_close: Callback<()>,
    /// Anything that goes under the main button.
    children: Children,
) -> impl IntoView {
    let record = Record::get();
    let name = RwSignal::new(record.settings().read_untracked().own_name().to_owned());
    // The name is remembered as it is typed, because the player may leave to read the full rules.
    let on_input = move |typed: String| {
        record.change_settings(|settings| settings.remember_name(&typed));
        name.set(typed);
    };
    let accept = move || on_accept.run((name.get(),));
    let title = links::greeting(&session);
    let terms = links::terms(&session);
    view! {
        <Dialog title on_close>
            <p>{terms}</p>
            <details class="how-to-play">
                <summary>{say!("rules-page")}</summary>
                <RulesPanel session=session.into() />
            </details>
            <NameField
                label=say!("sheet-your-name")
                name=name.get_untracked()
                on_input
                on_enter=accept
            />
            <Button
                label=say!("links-accept")
                look=Look::Primary
                autofocus=true
                on_press=accept
                class:start=true
            />
            {children()}
        </Dialog>
    }
}

/// A dialog that shows two conflicting versions of a game. `on_resolve` receives `theirs` if the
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
    let take = version(&theirs, words.theirs, say!("version-take"), Some(theirs.clone()));
    view! {
        <Dialog title=say!("links-conflict") on_close=move || on_resolve.run((None,))>
            <p>{words.cause}</p>
            {keep}
            {take}
        </Dialog>
    }
}
