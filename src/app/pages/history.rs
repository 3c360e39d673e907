//! Every finished game, with filters and totals.

use std::{cmp::Ordering, sync::Arc};

use leptos::prelude::*;
use mancala::{
    coach::analysis::Value,
    engine::level::Level,
    game::{
        archive::Archive,
        narration,
        route::{Replay, Route},
        session::Session,
        statistics::{Against, Filter, Statistics},
    },
    text,
};

use super::{backup::backup, heading};
use crate::{
    components::*,
    platform::clock,
    reactive::{effect, live, part, when},
    state::{App, Dialog, Question},
};

const PAGE: usize = 30;

pub fn history() -> AnyView {
    let app = App::get();
    let (games, links) = (app.history(), RwSignal::new(Vec::<Session>::new()));
    effect(move || {
        app.tally.track();
        links.set(app.archive(Archive::open_links));
    });
    let has_games = move || games.read().as_ref().map(|games| !games.is_empty());
    let (filter, shown) = (RwSignal::new(Filter::default()), RwSignal::new(PAGE));
    let matching = move || {
        let filter = filter.get();
        games.read().iter().flatten().filter(|game| filter.admits(game)).count()
    };
    let rows = move || {
        let (games, filter) = (games.read(), filter.get());
        let latest =
            games.iter().flatten().rev().filter(|game| filter.admits(game)).take(shown.get());
        latest.map(|game| row(app, game)).collect_view()
    };
    let totals = move || {
        let filter = filter.get();
        totals(&Statistics::of(games.read().iter().flatten().filter(|game| filter.admits(game))))
    };
    let record = move || {
        let show_more = move || button("Show more", move || *shown.write() += 2 * PAGE);
        view! {
            {filters(filter)}
            {part(totals)}
            <section class="panel">
                <h2 aria-live="polite">{live(move || text::count(matching(), "game"))}</h2>
                <ul class="games" aria-label="Finished games">{part(rows)}</ul>
                {when(move || shown.get() < matching(), show_more)}
            </section>
        }
    };
    let empty = || {
        view! {
            {paragraph("lead", "No games played yet. Every game that you finish will be kept here, ready to replay and review.")}
            <p class="lead">{link("button primary", Route::Play.link(), "Play a game")}</p>
        }
    };
    let open_links = move || {
        let list = part(move || links.read().iter().map(|game| row(app, game)).collect_view());
        panel("Games by link, under way", vec![view! { <ul class="games">{list}</ul> }.into_any()])
    };
    view! {
        <div class="ledger">
            {heading("History", "Your finished games of Mancala, with totals, replays and backups.", true)}
            {when(move || !links.read().is_empty(), open_links)}
            {when(move || has_games().is_none(), || paragraph("lead", "Reading your games…"))}
            {when(move || has_games() == Some(false), empty)}
            {when(move || has_games() == Some(true), record)}
            {when(move || has_games().is_some(), backup)}
        </div>
    }
    .into_any()
}

fn filters(filter: RwSignal<Filter>) -> AnyView {
    filter.set(Filter::default());
    let levels = Level::ALL.iter().map(|&level| (level.name(), Against::Level(level)));
    let opponents = levels.chain([("Friends", Against::Friend), ("Practice", Against::Practice)]);
    let results =
        [("Wins", Ordering::Greater), ("Draws", Ordering::Equal), ("Losses", Ordering::Less)];
    let rules = [("Standard", true), ("House rules", false)];
    view! {
        <div class="row filters">
            {filter_by("Opponent", "Everyone", opponents, move |it| filter.write().against = it)}
            {filter_by("Result", "Any", results, move |it| filter.write().result = it)}
            {filter_by("Rules", "Any", rules, move |it| filter.write().standard_rules = it)}
        </div>
    }
    .into_any()
}

fn totals(statistics: &Statistics) -> Option<AnyView> {
    let Statistics { total, by_level, streak, longest_streak, trend } = statistics;
    let figures = [
        ("Wins", total.wins.to_string()),
        ("Draws", total.draws.to_string()),
        ("Losses", total.losses.to_string()),
        ("Win rate", format!("{}%", total.win_percent()?)),
        ("Streak", streak.to_string()),
        ("Longest streak", longest_streak.to_string()),
    ];
    let figures = figures
        .map(|(name, figure)| view! { <p><span>{name}</span>" "<strong>{figure}</strong></p> });
    let levels = Level::ALL.iter().zip(by_level).filter_map(|(level, results)| {
        let percent = results.win_percent()?;
        Some(view! {
            <li prop:style=format!("--percent:{percent}%")>
                <span>{level.name()}</span>" "
                <span class="muted">{format!("{percent}% of {}", text::count(results.games(), "game"))}</span>
            </li>
        })
    });
    let points = trend.iter().map(|&margin| Value { margin, exact: true }).collect();
    let label = format!("Wins less losses over time, ending at {}", text::signed(*trend.last()?));
    let content = view! {
        <div class="figures">{Vec::from(figures)}</div>
        <div class="pair">
            <div><h3>"Win rate by level"</h3><ul class="rates">{levels.collect_view()}</ul></div>
            <div><h3>"Wins less losses, game by game"</h3><Chart points label /></div>
        </div>
    };
    Some(panel("Against the computer", vec![content.into_any()]))
}

fn row(app: App, game: &Session) -> AnyView {
    let (class, letter) = game.result().map_or(("mark", "…"), result_mark);
    let outcome = game.result().map_or_else(
        || {
            narration::Cast::of(game)
                .standing(&game.game.position())
                .trim_end_matches('.')
                .to_owned()
        },
        |result| format!("{} {}", narration::result_word(result), narration::score(game)),
    );
    let notes = [
        (game.practice_from.is_some(), " · practice"),
        (game.used_hint, " · hint"),
        (game.used_undo, " · undo"),
    ];
    let notes: String = notes.iter().filter_map(|&(is_so, note)| is_so.then_some(note)).collect();
    let date = game.ended.map(|time| clock::date_and_time(time) + " · ").unwrap_or_default();
    let page = if game.is_over() {
        Route::Replay(Replay::of(game, false))
    } else {
        Route::Turn(game.clone())
    };
    let review = game
        .is_over()
        .then(|| link("button quiet", Route::Replay(Replay::of(game, true)).link(), "Review"));

    let doomed = game.clone();
    let question = Question {
        title: "Delete this game?",
        text: "It will be gone from this browser for good. Best stays as it is.",
        yes: "Delete the game",
        then: Arc::new(move || {
            app.archive(|archive| archive.forget(&doomed));
            app.recount();
        }),
    };
    view! {
        <li>
            <a href=page.link()>
                <span class=class data-letter=letter aria-hidden="true"></span>
                <strong>{format!("{outcome} · {}", narration::against(game))}</strong>" "
                <span class="muted">{format!("{date}{}{notes}", narration::rules_in_force(&game.game))}</span>
            </a>
            {review}
            {icon_button("delete", "Delete this game", move || app.open(Dialog::Ask(question.clone())))}
        </li>
    }
    .into_any()
}
