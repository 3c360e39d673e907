//! Wins, Best and a mark for each recent game.

use leptos::prelude::*;
use mancala::{
    game::{id::GameId, outcome::Outcome, session::Session},
    links::route::{Replay, Route},
    record::{statistics::Filter, tally::Tally},
    say,
    words::record,
};

/// Its shape and letter say as much as its colour.
#[component]
pub fn OutcomeMark(outcome: Outcome) -> impl IntoView {
    let letter = record::letter(outcome);
    view! { <span class="mark" data-outcome=outcome.word() data-letter=letter></span> }
}

#[component]
pub fn RecordStrip(
    #[prop(into)] tally: Signal<Tally>,
    /// The game that has just ended, whose mark makes an entrance.
    #[prop(into, optional)]
    fresh: Signal<Option<GameId>>,
) -> impl IntoView {
    let wins = move || tally.read().wins.to_string();
    let best = move || tally.read().best.to_string();
    let is_fresh_win = move || {
        let is_it =
            |it: &Session| Some(it.id()) == fresh.get() && it.outcome() == Some(Outcome::Win);
        tally.read().recent.last().is_some_and(|entry| is_it(&entry.session))
    };
    view! {
        <section class="record" aria-label=say!("record-title")>
            <a
                class="figures"
                href=Route::History(Filter::default()).href()
                data-wins=wins
                data-best=best
            >
                <p class:fresh=is_fresh_win>
                    <span>{say!("record-wins")}</span>
                    " "
                    <strong>{wins}</strong>
                </p>
                <p>
                    <span>{say!("record-best")}</span>
                    " "
                    <strong>{best}</strong>
                </p>
            </a>
            <RecentGames tally fresh />
        </section>
    }
}

#[component]
pub fn RecentGames(
    #[prop(into)] tally: Signal<Tally>,
    #[prop(into, optional)] fresh: Signal<Option<GameId>>,
) -> impl IntoView {
    let recent = move || tally.get().recent.into_iter().map(|entry| entry.session);
    let when_empty = move || match tally.read().has_games {
        true => say!("record-none-counted"),
        false => say!("record-no-games"),
    };
    view! {
        <div class="recent">
            <div class="reel">
                <ul class="strip" aria-label=say!("record-recent")>
                    <For each=recent key=|session| session.id() let:session>
                        <RecentGame session fresh />
                    </For>
                </ul>
            </div>
            <p class="no-games">{when_empty}</p>
            <p class="stays-here">{say!("record-stays-here")}</p>
        </div>
    }
}

#[component]
fn RecentGame(session: Session, fresh: Signal<Option<GameId>>) -> impl IntoView {
    let id = session.id();
    let outcome = session.outcome()?;
    let words = record::mark(&session, outcome);
    Some(view! {
        <li class:fresh=move || fresh.get() == Some(id)>
            <a href=Route::Replay(Replay::of(&session, false)).href() title=words.clone()>
                <OutcomeMark outcome />
                <span class="unseen">{words.clone()}</span>
            </a>
        </li>
    })
}
