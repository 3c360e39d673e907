//! A link to pass on: by the system's share sheet, by the clipboard, or selected by hand.

use leptos::prelude::*;
use mancala::game::route::Route;
use web_sys::{FocusEvent, HtmlInputElement};

use super::Button;
use crate::{
    platform::{dom, files},
    reactive::{handler, live, memo},
};

pub fn share_link(route: impl Fn() -> Route + Send + Sync + 'static) -> AnyView {
    draw(memo(move || dom::whole_address(&route().link())))
}

fn draw(address: Memo<String>) -> AnyView {
    let outcome = RwSignal::new(String::new());
    let copy = move || {
        files::copy(&address.get_untracked(), move |worked| {
            let words = if worked {
                "Link copied."
            } else {
                "The browser would not copy it. Select the link and copy it yourself."
            };
            outcome.try_set(words.to_owned());
        });
    };
    let share = files::can_share().then(|| {
        Button::new("Share link", move || files::share(&address.get_untracked()))
            .look("primary icon-share")
            .view()
    });
    let copy = Button::new("Copy link", copy).look(if share.is_some() {
        ""
    } else {
        "primary icon-share"
    });
    view! {
        <div class="share">
            <input
                type="text"
                readonly=true
                aria-label="Link"
                prop:value=live(move || address.get())
                on:focus=handler(|event: FocusEvent| event_target::<HtmlInputElement>(&event).select())
            />
            {share}
            {copy.view()}
            <p class="muted" aria-live="polite">{live(move || outcome.get())}</p>
        </div>
    }
    .into_any()
}
