//! Wins, Best and a mark for each recent game.

use leptos::prelude::*;
use mancala::{
    game::{identity::GameId, outcome::Outcome, session::Session},
    links::route::{Replay, Route},
    record::tally::{self, Tally},
    words::record,
};

use super::button::{Button, Icon, Look};
use crate::state::App;

/// Its shape and letter say as much as its colour.
#[component]
pub fn OutcomeMark(outcome: Outcome) -> impl IntoView {
    view! { <span class="mark" data-outcome=outcome.word() data-letter=record::letter(outcome)></span> }
}

#[component]
pub fn RecordStrip(
    #[prop(into)] tally: Signal<Tally>,
    /// The game that has just ended, whose mark makes an entrance.
    #[prop(into, optional)]
    fresh: Signal<Option<GameId>>,
) -> impl IntoView {
    let app = App::get();
    let (wins, best) =
        (move || tally.read().wins.to_string(), move || tally.read().best.to_string());
    let recent = move || tally.get().recent.into_iter().map(|entry| entry.session);
    let is_fresh_win = move || {
        let is_it = |it: &Session| Some(it.id) == fresh.get() && it.outcome() == Some(Outcome::Win);
        tally.read().recent.last().is_some_and(|entry| is_it(&entry.session))
    };
    let restart = move || {
        app.talk.ask([record::RESTART_ASK, record::RESTART_TEXT, record::RESTART], move || {
            app.change_record(tally::restart_wins);
        });
    };
    view! {
        <section class="record" aria-label=record::TITLE>
            <div class="figures" data-wins=wins data-best=best>
                <p class:fresh=is_fresh_win><span>{record::WINS}</span> " " <strong>{wins}</strong></p>
                <p><span>{record::BEST}</span> " " <strong>{best}</strong></p>
            </div>
            <Show when=move || tally.read().wins != 0>
                <Button label=record::RESTART icon=Icon::Restart look=Look::Bare on_press=restart />
            </Show>
            <div class="recent">
                <div class="reel">
                    <ul class="strip" aria-label=record::RECENT>
                        <For each=recent key=|session| session.id let:session>
                            <RecentGame session fresh />
                        </For>
                    </ul>
                </div>
                <Show when=move || tally.read().recent.is_empty()>
                    <p>{record::NO_GAMES}</p>
                </Show>
                <p class="muted fine">{record::STAYS_HERE}</p>
            </div>
        </section>
    }
}

#[component]
fn RecentGame(session: Session, fresh: Signal<Option<GameId>>) -> impl IntoView {
    let (id, outcome) = (session.id, session.outcome()?);
    let words = record::mark(&session, outcome);
    Some(view! {
        <li class:fresh=move || fresh.get() == Some(id)>
            <a href=Route::Replay(Replay::of(&session, false)).link() title=words.clone()>
                <OutcomeMark outcome />
                <span class="unseen">{words.clone()}</span>
            </a>
        </li>
    })
}
