use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use mancala::words::{labels, live};

use crate::state::RelayClient;

/// Names a page to the browser, to search engines and to the reader.
#[component]
pub fn Heading(
    words: labels::Heading,
    /// A page that is all board leaves its name to screen readers.
    #[prop(optional)]
    is_seen: bool,
    /// The whole title for the tab and for search engines, if the page's name says too little.
    #[prop(optional)]
    tab: Option<&'static str>,
) -> impl IntoView {
    let (title, description) = words;
    // A friend who waits takes the title's place in the tab, for a reader who is looking at another.
    let relay = use_context::<RelayClient>();
    let waiting_title = move || live::waiting_title(relay?.waiting_game.read().as_ref()?);
    let tab = move || match (waiting_title(), tab) {
        (None, Some(tab)) => tab.to_owned(),
        (waiting, _) => labels::tab_title(waiting.unwrap_or(title)),
    };
    view! {
        <Title text=tab />
        <Meta name="description" content=description />
        <h1 class=if is_seen { "title" } else { "unseen" }>{title}</h1>
    }
}
