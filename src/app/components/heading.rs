use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use mancala::words::labels;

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
    let call = use_context::<RelayClient>().map(|relay| relay.call);
    let tab = move || match (call.and_then(|call| call.get()), tab) {
        (None, Some(tab)) => tab.to_owned(),
        (call, _) => labels::tab_title(call.unwrap_or(title)),
    };
    view! {
        <Title text=tab />
        <Meta name="description" content=description />
        <h1 class=if is_seen { "title" } else { "unseen" }>{title}</h1>
    }
}
