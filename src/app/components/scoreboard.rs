//! Both scores and the status line, in step with what the board shows.

use leptos::prelude::*;
use mancala::{
    coach::analysis::Value,
    game::narration::Cast,
    rules::{Hole, Side},
};

use super::Seats;
use crate::{
    reactive::{live, memo},
    state::Playback,
};

#[component]
pub fn Scoreboard(playback: Playback, seats: Memo<Seats>) -> impl IntoView {
    let score = move |is_near: bool| {
        let side = move || if is_near { seats.read().near } else { !seats.read().near };
        let class = move || {
            let to_move = playback.shown.read().position().to_move() == Some(side());
            format!(
                "score {} {}",
                if is_near { "near" } else { "far" },
                if to_move { "to-move" } else { "" }
            )
        };
        let stored = move || playback.scene.read().counts[Hole::Store(side()).index()].to_string();
        view! {
            <p class=live(class)>
                <span>{live(move || seats.read().cast.name(side()).to_owned())}</span>
                " "
                <strong>{live(stored)}</strong>
            </p>
        }
    };
    // Nothing is spoken while seeds fly, so each move is announced once, when it is complete.
    let spoken = move |words: fn(&Cast, Playback) -> String| {
        let words = memo(move || {
            if playback.sowing.read().is_some() {
                String::new()
            } else {
                words(&seats.read().cast, playback)
            }
        });
        live(move || words.get())
    };
    let sowing = move || {
        let words = |played: mancala::rules::Move| {
            format!("{} pit {}…", seats.read().cast.does(played.side, "sow"), played.pit)
        };
        playback.sowing.get().map(words).unwrap_or_default()
    };
    let report = spoken(|cast, playback| {
        playback.shown.read().history().last().map(|it| cast.report(&it) + " ").unwrap_or_default()
    });
    let standing = spoken(|cast, playback| cast.standing(&playback.shown.read().position()));
    view! {
        <div class="scoreboard">
            {score(false)}
            <p class="status" role="status">
                <span class="report">{report}</span>
                <strong>{standing}</strong>
            </p>
            <p class="sowing" aria-hidden="true">{live(sowing)}</p>
            {score(true)}
        </div>
    }
}

/// What `side`'s margin comes to, in the look that tells a proof from an estimate.
pub fn worth(cast: &Cast, side: Side, value: Value) -> AnyView {
    let (class, word) =
        if value.exact { ("worth proven", "Proven") } else { ("worth estimate", "Estimate") };
    view! { <span class=class>{format!("{word}: {}", cast.outlook(side, value.margin))}</span> }
        .into_any()
}
