//! Sets a page's heading and its metadata.

use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use mancala::words::labels;

use crate::state::Overlays;

/// A page's `<h1>`, together with its tab title and its description for search engines.
#[component]
pub fn Heading(
    /// The page's name and its description.
    words: labels::Heading,
    /// Whether the heading is visible. Pages that a board fills have it only for screen readers.
    #[prop(optional)]
    is_visible: bool,
    /// The full title for the tab and for search engines, if the page's name is not enough.
    #[prop(optional)]
    tab_title: Option<&'static str>,
) -> impl IntoView {
    let (title, description) = words;
    // When a friend is waiting, the tab title says so, for a player who is looking at another tab.
    let friend_news = Overlays::get().friend_news;
    let tab_title = move || match (friend_news.get(), tab_title) {
        (None, Some(tab_title)) => tab_title.to_owned(),
        (waiting, _) => labels::tab_title(waiting.as_deref().unwrap_or(title)),
    };
    view! {
        <Title text=tab_title />
        <Meta name="description" content=description />
        <h1 class=if is_visible { "title" } else { "unseen" }>{title}</h1>
    }
}
