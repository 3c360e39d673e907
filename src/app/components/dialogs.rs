//! The one modal dialog, and the two simplest things that it shows.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, MouseEvent};

use super::{Button, icon_button, new_game::new_game, paragraph, settings::settings, share_link};
use crate::{
    platform::dom,
    reactive::{effect, handler, part},
    state::{App, Dialog, Question},
};

#[component]
pub fn Dialogs() -> impl IntoView {
    let app = App::get();
    let element = || dom::find("#dialog").map(JsCast::unchecked_into::<HtmlDialogElement>);
    effect(move || {
        app.dialog.track();
        // The focus needs the content to be there. With a timer, a click, a key or a late close
        // event could find the element and the signal at odds.
        dom::once_drawn(Box::new(move || {
            let Some(element) = element() else { return };
            match (app.dialog.try_with_untracked(Option::is_some), element.open()) {
                (Some(true), false) => _ = element.show_modal(),
                (Some(false), true) => element.close(),
                (Some(true), true) => {}
                _ => return,
            }
            dom::keep_focus();
        }));
    });
    let content = move || {
        let (title, content) = match app.dialog.get()? {
            Dialog::NewGame => ("New game", untrack(|| new_game(app))),
            Dialog::Settings => ("Settings", untrack(|| settings(app))),
            Dialog::Keys => ("Keys", keys()),
            Dialog::Share(route) => ("Share a link", share_link(move || route.clone())),
            Dialog::Ask(question) => (question.title, ask(app, question)),
        };
        Some(view! {
            <div class="sheet">
                <h2 id="dialog-title">{title}</h2>
                {content}
                {icon_button("close", "Close", move || app.dialog.set(None))}
            </div>
        })
    };
    let on_click = move |event: MouseEvent| {
        // The sheet fills the dialog, so a click on the dialog itself is on the backdrop.
        // The second click of the double click that opened it lands there too.
        if event.target() == event.current_target() && event.detail() == 1 {
            app.dialog.set(None);
        }
    };
    let on_close = move |_: Event| {
        if element().is_some_and(|it| !it.open()) && app.dialog.read_untracked().is_some() {
            app.dialog.set(None);
        }
    };
    view! {
        <dialog
            id="dialog"
            aria-labelledby="dialog-title"
            on:close=handler(on_close)
            on:click=handler(on_click)
        >
            {part(content)}
        </dialog>
    }
}

fn ask(app: App, question: Question) -> AnyView {
    let close = move || app.dialog.set(None);
    let confirm = move || {
        close();
        (question.then)();
    };
    view! {
        {paragraph("", question.text)}
        <div class="row end">
            {Button::new("Cancel", close).view()}
            {Button::new(question.yes, confirm).look("primary").view()}
        </div>
    }
    .into_any()
}

fn keys() -> AnyView {
    view! {
        <div>
            <dl class="keys">
                <dt><kbd>"1"</kbd>" to "<kbd>"6"</kbd></dt><dd>"Play that pit"</dd>
                <dt><kbd>"Tab"</kbd>", "<kbd>"Enter"</kbd></dt><dd>"Go to a pit, and play it"</dd>
                <dt><kbd>"B"</kbd></dt><dd>"Read out the board"</dd>
                <dt><kbd>"H"</kbd></dt><dd>"Hint"</dd>
                <dt><kbd>"U"</kbd></dt><dd>"Undo"</dd>
                <dt><kbd>"N"</kbd></dt><dd>"Set up the board for a new game"</dd>
                <dt><kbd>"←"</kbd>" "<kbd>"→"</kbd></dt><dd>"Step through a replay or an analysis"</dd>
                <dt><kbd>"Home"</kbd>" "<kbd>"End"</kbd></dt><dd>"Go to its start or its end"</dd>
                <dt><kbd>"F"</kbd></dt><dd>"Flip its board"</dd>
                <dt><kbd>"?"</kbd></dt><dd>"Show this list"</dd>
            </dl>
        </div>
    }
    .into_any()
}
