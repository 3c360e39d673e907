//! Shows the rules of the current game.

use leptos::prelude::*;
use mancala::{game::session::Session, links::route::Route, say, words::rules};

use super::{
    button::{Button, ButtonLink, Look},
    dialog::Dialog,
    lazy::Lazy,
    show::Show,
};
use crate::state::{BoardView, chunk_contents::PlayingChunk, chunks::Chunk};

/// A button that names the game's rules if they are unusual, and opens a dialog with their summary.
#[component]
pub fn RulesButton(#[prop(into)] session: Signal<Session>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let name = Memo::new(move |_| rules::unusual_in(&session.read()));
    view! {
        <Show when=move || name.read().is_some()>
            <Button
                label=move || name.get().unwrap_or_default()
                look=Look::Inline
                on_press=move || is_open.set(true)
            />
        </Show>
        <Show when=move || is_open.get()>
            <Dialog title=say!("rules-title") on_close=move || is_open.set(false)>
                <Lazy chunk=Chunk::Playing>{(PlayingChunk::get().rules_panel)(session)}</Lazy>
            </Dialog>
        </Show>
    }
}

/// A summary of the game's rules, with links to the full rules and the tips.
#[component]
pub fn RulesPanel(session: Signal<Session>) -> impl IntoView {
    let board_view = BoardView::get();
    let in_brief = move || {
        let rules = rules::in_brief(&session.read(), board_view.is_upright());
        rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()
    };
    view! {
        <ol class="short-rules">{in_brief}</ol>
        <Show when=move || session.read().is_practice()>
            <p class="muted">{say!("rules-practice-note")}</p>
        </Show>
        <div class="row">
            <ButtonLink
                label=say!("rules-full-rules")
                href=move || Route::rules_of(&session.read()).href()
            />
            <ButtonLink
                label=say!("rules-tips")
                href=move || Route::Tips(session.read().game().game_type(), None).href()
            />
        </div>
    }
}
