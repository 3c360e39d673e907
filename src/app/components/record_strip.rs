//! The summary of the player's record: Wins, Best and a mark for each recent game.

use leptos::prelude::*;
use mancala::{
    game::{id::GameId, outcome::Outcome, session::Session},
    links::route::{Replay, Route},
    record::{finished::FinishedGame, statistics::Filter, tally::Tally},
    say,
    words::record,
};

/// The seed that marks a win, a loss or a draw. Its shape shows the outcome without relying on
/// colour.
#[component]
pub fn OutcomeMark(outcome: Outcome) -> impl IntoView {
    view! { <span class="mark" data-outcome=outcome.word()></span> }
}

/// The play page's summary of the record: Wins, Best and the recent games.
#[component]
pub fn RecordStrip(
    #[prop(into)] tally: Signal<Tally>,
    /// The game that has just ended, whose mark is animated.
    #[prop(into, optional)]
    just_finished: Signal<Option<GameId>>,
) -> impl IntoView {
    let wins = move || tally.read().wins.to_string();
    let best = move || tally.read().best.to_string();
    let has_just_won = move || {
        let is_new_win = |it: &Session| {
            Some(it.id()) == just_finished.get() && it.outcome() == Some(Outcome::Win)
        };
        tally.read().recent.last().is_some_and(|entry| is_new_win(&entry.session))
    };
    view! {
        <section class="record" aria-label=say!("record-title")>
            <a
                class="figures"
                href=Route::History(Filter::default()).href()
                data-wins=wins
                data-best=best
            >
                <p class:fresh=has_just_won>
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
            <RecentGames tally just_finished />
        </section>
    }
}

/// A row of marks for the most recent games.
#[component]
pub fn RecentGames(
    #[prop(into)] tally: Signal<Tally>,
    #[prop(into, optional)] just_finished: Signal<Option<GameId>>,
) -> impl IntoView {
    let mark = move |FinishedGame { session, .. }| view! { <RecentGame session just_finished /> };
    let marks = move || tally.get().recent.into_iter().map(mark).collect_view();
    let when_empty = move || match tally.read().has_games {
        true => say!("record-none-counted"),
        false => say!("record-no-games"),
    };
    view! {
        <div class="recent">
            <div class="reel">
                <ul class="strip" aria-label=say!("record-recent")>
                    {marks}
                </ul>
            </div>
            <p class="no-games">{when_empty}</p>
            <p class="stays-here">{say!("record-stays-here")}</p>
        </div>
    }
}

/// One game's mark, as a link to its replay.
#[component]
fn RecentGame(session: Session, just_finished: Signal<Option<GameId>>) -> impl IntoView {
    let id = session.id();
    let outcome = session.outcome()?;
    let words = record::mark(&session, outcome);
    Some(view! {
        <li class:fresh=move || just_finished.get() == Some(id)>
            <a href=Route::Replay(Replay::of(&session, false)).href() title=words.clone()>
                <OutcomeMark outcome />
                <span class="unseen">{words.clone()}</span>
            </a>
        </li>
    })
}
