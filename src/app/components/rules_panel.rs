//! The rules in force, in brief.

use leptos::prelude::*;
use mancala::{game::narration, rules::Game};

use super::panel;
use crate::reactive::{live, memo};

#[component]
pub fn RulesPanel(game: Memo<Game>) -> impl IntoView {
    let start = memo(move || narration::start_rule(&game.read()));
    let content = view! {
        <ol class="short-rules">
            <li>{live(move || start.get())}</li>
            <li>"Pick a pit to sow its seeds anticlockwise, one in each hole. Skip your opponent's store."</li>
            <li>"If your last seed lands in your store, move again."</li>
            <li>{live(move || narration::capture_rule(game.read().rules().capture).to_owned())}</li>
            <li>"When either row is empty, each side stores what is left in its own. The fuller store wins."</li>
        </ol>
        <div class="row">
            <a class="button quiet" href="#/rules">"Full rules"</a>
            <a class="button quiet" href="#/tips">"Tips for winning"</a>
        </div>
    };
    panel("How to play", vec![content.into_any()])
}
