use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use mancala::words::labels;

/// Names a page to the browser, to search engines and to the reader.
#[component]
pub fn Heading(
    words: labels::Heading,
    /// A page that is all board leaves its name to screen readers.
    #[prop(optional)]
    is_seen: bool,
) -> impl IntoView {
    let (title, description) = words;
    view! {
        <Title text=labels::tab_title(title) />
        <Meta name="description" content=description />
        <h1 class=if is_seen { "title" } else { "unseen" }>{title}</h1>
    }
}
