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
