use leptos::prelude::*;
use mancala::{
    links::route::{Pick, Route},
    say,
};

use crate::components::{ButtonLink, Heading, Look};

#[component]
pub fn DeadEnd(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <div class="dead-end">
            <Heading words=(title, say!("no-page")) is_seen=true />
            <p role="alert">{cause}</p>
            <p class="muted">{say!("links-unharmed")}</p>
            <div class="row centred">
                <ButtonLink label=say!("links-back-to-game") look=Look::Primary to=Route::Play />
                <ButtonLink label=say!("solve-a-puzzle") to=Route::Puzzles(Pick::Daily) />
            </div>
        </div>
    }
}
