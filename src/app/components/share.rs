//! Passing something on: by the system's share sheet, by the clipboard, or selected by hand.

use leptos::{prelude::*, task::spawn_local};
use mancala::{links::route::Route, say, words::links};
use web_sys::{FocusEvent, HtmlInputElement};

use super::{
    button::{Button, Icon, Look},
    dialog::Dialog,
};
use crate::{
    platform::{address, files},
    state::App,
};

#[component]
pub fn ShareLink(
    #[prop(into)] route: Signal<Route>,
    /// Goes in front of the link.
    #[prop(optional)]
    message: Option<String>,
    #[prop(optional)] autofocus: bool,
    #[prop(into, optional)] on_share: Option<Callback<()>>,
) -> impl IntoView {
    let link = Memo::new(move |_| address::whole(&route.read()));
    let message = StoredValue::new(message);
    // What was last copied, and whether that worked. It says nothing of any other link.
    let copied = RwSignal::new(None::<(String, bool)>);
    let outcome = move || {
        let (_, worked) = copied.get().filter(|(text, _)| *text == *link.read())?;
        Some(if worked { say!("links-copied") } else { say!("links-not-copied") })
    };
    let pass_on = move |by_sheet: bool| {
        if let Some(on_share) = on_share {
            on_share.run(());
        }
        let link = link.get();
        let message = message.get_value();
        spawn_local(async move {
            if !by_sheet || files::share(message.as_deref(), &link).await.is_err() {
                let text = message.map_or(link.clone(), |message| format!("{message} {link}"));
                let worked = files::copy(&text).await;
                copied.try_set(Some((link, worked)));
            }
        });
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let can_share = files::can_share();
    view! {
        <div class="share">
            <input
                type="text"
                readonly
                aria-label=say!("links-link")
                prop:value=move || link.get()
                on:focus=select_all
            />
            <Button
                label=say!("links-copy")
                look=Look::primary_if(!can_share)
                autofocus=autofocus && !can_share
                on_press=move || pass_on(false)
            />
            <Show when=move || can_share>
                <Button
                    label=say!("links-send")
                    icon=Icon::Share
                    look=Look::Primary
                    autofocus
                    on_press=move || pass_on(true)
                />
            </Show>
            <p class="muted" aria-live="polite">
                {outcome}
            </p>
        </div>
    }
}

#[component]
pub fn ShareButton(route: Signal<Route>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=say!("links-share") icon=Icon::Share on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=say!("links-share-title") on_close=move || is_open.set(false)>
                <ShareLink route autofocus=true />
            </Dialog>
        </Show>
    }
}

/// Shares a line of text with a link after it, or else copies both.
#[component]
pub fn ShareText(text: String, route: Route) -> impl IntoView {
    let overlays = App::get().overlays;
    let share = move || {
        let text = text.clone();
        let link = address::whole(&route);
        spawn_local(async move {
            if !files::can_share() || files::share(Some(&text), &link).await.is_err() {
                let worked = files::copy(&format!("{text} {link}")).await;
                overlays.show_toast(if worked { links::copied_text(&text) } else { text });
            }
        });
    };
    view! { <Button label=say!("links-share") icon=Icon::Share on_press=share /> }
}
