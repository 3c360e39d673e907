//! One module a page.

mod analysis;
mod backup;
mod history;
mod learn;
mod play;
mod puzzle;
mod puzzles;
mod replay;
mod retry;
mod set_up;
mod table;

use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use mancala::game::route::Route;

use crate::{
    components::{link, paragraph},
    platform::builds,
};

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Play => play::play(),
        Route::SetUp { level, rules } => play::set_up(level, rules),
        Route::Turn(sent) => play::by_link(sent),
        Route::Unknown(path) => {
            dead_end("Page not found", format!("There is no page called “{path}”."))
        }
        Route::Broken(cause) => {
            dead_end("This link does not work", format!("The link cannot be opened: {cause}."))
        }
        _ if !builds::IS_COMPLETE => {
            builds::ask_for_complete();
            view! { <div><p id="loading" class="lead" role="status">"Loading…"</p></div> }
                .into_any()
        }
        Route::Rules => learn::rules(),
        Route::Tips => learn::tips(),
        Route::Lesson => learn::lesson(),
        Route::History => history::history(),
        Route::Replay(replay) => replay::replay(replay),
        Route::Analysis(game) => analysis::analysis(game),
        Route::Puzzles(position) => puzzles::puzzles(position),
    }
}

/// Names a page to the browser, to search engines and to the reader.
fn heading(title: &'static str, description: &'static str, is_seen: bool) -> AnyView {
    view! {
        <Title text=[title, " · Mancala"].concat() />
        <Meta name="description" content=description />
        <h1 class=if is_seen { "title" } else { "unseen" }>{title}</h1>
    }
    .into_any()
}

fn dead_end(title: &'static str, cause: String) -> AnyView {
    view! {
        <div class="prose dead-end">
            {heading(title, "This address does not lead to a page of Mancala.", true)}
            <div role="alert">{paragraph("", cause)}</div>
            {paragraph("muted", "Your game and your record are as you left them.")}
            <div class="row">
                {link("button primary", Route::Play.link(), "Back to your game")}
                {link("button", Route::Rules.link(), "Read the rules")}
                {link("button", Route::Puzzles(None).link(), "Solve a puzzle")}
            </div>
        </div>
    }
    .into_any()
}
