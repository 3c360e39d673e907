//! Wins, Best and a mark for each recent game.

use std::{cmp::Ordering, sync::Arc};

use leptos::prelude::*;
use mancala::game::{
    narration,
    route::{Replay, Route},
    session::Session,
};

use super::{Button, link, panel, paragraph};
use crate::{
    platform::clock,
    reactive::{live, part, when},
    state::{App, Dialog, Question},
};

/// The classes of a result's mark. Its shape and letter say as much as its colour.
pub fn result_mark(result: Ordering) -> (&'static str, &'static str) {
    [("mark loss", "L"), ("mark draw", "D"), ("mark win", "W")][(result as i8 + 1) as usize]
}

#[component]
pub fn RecordStrip() -> impl IntoView {
    let app = App::get();
    let mark = |game: &Session| {
        let result = game.result()?;
        let (class, letter) = result_mark(result);
        let words = format!(
            "{}, {} against {}",
            narration::result_word(result),
            narration::score(game),
            narration::against(game)
        );
        let replay = Route::Replay(Replay::of(game, false)).link();
        Some(view! {
            <li>
                <a class=class href=replay title=words.clone() data-letter=letter>
                    <span class="unseen">{words.clone()}</span>
                </a>
            </li>
        })
    };
    let restart = move || {
        app.open(Dialog::Ask(Question {
            title: "Restart Wins from zero?",
            text: "Best and your history stay as they are.",
            yes: "Restart Wins",
            then: Arc::new(move || {
                app.archive(|archive| archive.restart_wins(clock::now()));
                app.recount();
            }),
        }));
    };
    let has_wins = move || app.tally.read().wins > 0;
    let content = view! {
        <div class="figures">
            <p><span>"Wins"</span>" "<strong>{live(move || app.tally.read().wins.to_string())}</strong></p>
            <p><span>"Best"</span>" "<strong>{live(move || app.tally.read().best.to_string())}</strong></p>
        </div>
        <ul class="strip" aria-label="Recent games">
            {part(move || app.tally.read().recent.iter().filter_map(mark).collect_view())}
        </ul>
        {when(move || app.tally.read().recent.is_empty(), || paragraph("", "No games played yet."))}
        <p class="muted">"Your record stays in this browser."</p>
        <div class="row">
            {link("button quiet", Route::History.link(), "All games")}
            {Button::new("Restart Wins", restart).look("quiet").enabled(has_wins).view()}
        </div>
    };
    panel("Your record", vec![content.into_any()])
}
