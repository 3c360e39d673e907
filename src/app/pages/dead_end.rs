use leptos::prelude::*;
use mancala::{
    links::route::{Pick, Route},
    words::{labels, links},
};

use crate::components::{ButtonLink, Heading, Look};

#[component]
pub fn DeadEnd(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    view! {
        <div class="dead-end">
            <Heading words=(title, labels::NO_PAGE) is_seen=true />
            <p role="alert">{cause}</p>
            <p class="muted">{links::UNHARMED}</p>
            <div class="row centred">
                <ButtonLink label=links::BACK_TO_GAME look=Look::Primary to=Route::Play />
                <ButtonLink label=labels::SOLVE_A_PUZZLE to=Route::Puzzles(Pick::Daily) />
            </div>
        </div>
    }
}
