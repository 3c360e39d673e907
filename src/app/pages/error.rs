//! The page for a link that cannot be opened.

use leptos::prelude::*;
use mancala::{
    links::route::{Pick, Route},
    say,
};

use crate::components::{ButtonLink, Heading, Look};

/// An error page that shows the cause, with links to the play page and the daily puzzle.
#[component]
pub fn ErrorPage(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <div class="dead-end">
            <Heading words=(title, say!("no-page")) is_visible=true />
            <p role="alert">{cause}</p>
            <p class="muted">{say!("links-unharmed")}</p>
            <div class="row centred">
                <ButtonLink
                    label=say!("links-back-to-game")
                    look=Look::Primary
                    href=Route::Play.href()
                />
                <ButtonLink label=say!("solve-a-puzzle") href=Route::Puzzles(Pick::Daily).href() />
            </div>
        </div>
    }
}
