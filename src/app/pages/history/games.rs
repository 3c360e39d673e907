//! The history page's lists of games.

use leptos::{either::Either, prelude::*};
use mancala::{
    game::{face::Portrait, session::Session},
    links::{
        command::Command,
        route::{Replay, Route},
    },
    record::{
        finished::{FinishedGame, ResultId},
        statistics::Filter,
    },
    say,
    words::{self, record},
};

use super::progress::statistics;
use crate::{
    components::{Avatar, Button, ButtonLink, Icon, Look, OutcomeMark, Show},
    platform::{dom, effect, language},
    state::{
        History, Overlays, Record,
        address::{self, HistoryState},
    },
};

/// How many games are listed at first.
const PAGE_SIZE: usize = 30;

/// The list of finished games that match the filter, newest first.
#[component]
pub fn FinishedGames(
    history: History,
    filter: RwSignal<Filter>,
    restored: Option<HistoryState>,
) -> impl IntoView {
    // Restore the list's length and scroll position when the player comes back to it.
    let shown = RwSignal::new(PAGE_SIZE);
    if let Some(HistoryState::List { scrolled, length }) = restored {
        shown.set(length);
        effect(move || dom::scroll_to(scrolled.into()));
    }
    let save_scroll_state = move |_| {
        let scrolled = window().scroll_y().unwrap_or(0.0) as u32;
        address::set_state(Some(HistoryState::List { scrolled, length: shown.get() }));
    };

    let matching = Memo::new(move |_| {
        let filter = filter.get();
        history.read().iter().flatten().filter(|it| filter.admits(&it.session)).count()
    });
    let uncounted_note = move || {
        let totals = statistics(history, filter.get()).total;
        let counted = filter.get().outcome.map_or(totals.games(), |outcome| totals[outcome]);
        record::uncounted_games(matching.get(), counted)
            .map(|it| view! { <p class="muted">{it}</p> })
    };
    let latest = Signal::derive(move || {
        let history = history.read();
        let filter = filter.get();
        let filtered = history.iter().flatten().rev().filter(|it| filter.admits(&it.session));
        let row = |it: &FinishedGame| (it.session.clone(), it.report().and_then(|it| it.accuracy));
        filtered.take(shown.get()).map(row).collect()
    });
    view! {
        <section class="panel">
            <h2 aria-live="polite">{move || words::games(matching.get())}</h2>
            {uncounted_note}
            <GameList label=say!("record-finished") games=latest on:click=save_scroll_state />
            <Show when=move || shown.get() < matching.get()>
                <Button
                    label=say!("record-show-more")
                    on_press=move || *shown.write() += 2 * PAGE_SIZE
                />
            </Show>
        </section>
    }
}

/// A list of games, each with the player's accuracy if it has one.
#[component]
pub fn GameList(label: &'static str, games: Signal<Vec<(Session, Option<u8>)>>) -> impl IntoView {
    view! {
        <ul class="games" aria-label=label>
            <For
                each=move || games.get()
                key=|(session, accuracy)| (session.state_id(), *accuracy)
                let:row
            >
                <GameRow session=row.0 accuracy=row.1 />
            </For>
        </ul>
    }
}

/// One game in a list, with a link that opens it, links to what can follow it, and a delete button.
#[component]
fn GameRow(session: Session, accuracy: Option<u8>) -> impl IntoView {
    let record = Record::get();
    let overlays = Overlays::get();
    let id = ResultId::of(&session);
    let date = session.date().map(language::date_and_time);
    let title = record::row_title(&session);
    let details = record::row_details(&session, date, accuracy);
    let turn = || Command::OpenTurn(session.clone()).href();
    let replay = |is_review| Route::Replay(Replay::of(&session, is_review)).href();
    let is_in_history = session.is_over() && !session.is_live();
    let page = if is_in_history { replay(false) } else { turn() };
    let series =
        record.remote_games().read_untracked().iter().find(|it| it.id() == session.id()).cloned();
    let rematch_link = series.filter(|_| is_in_history).map(|series| {
        let href = Command::OpenTurn(series.clone()).href();
        let offer = move |_| record.offer_rematch(series.clone());
        view! { <ButtonLink label=say!("links-rematch") look=Look::Quiet href on:click=offer /> }
    });
    let mut links = Vec::new();
    if is_in_history {
        if session.has_turn_to_send() {
            links.push((say!("links-send"), turn()));
        } else if let Some(challenge) = session.challenge() {
            let their_game = Route::Replay(Replay::of_challenger(challenge));
            links.push((say!("challenge-challenger"), their_game.href()));
        }
        links.push((say!("review"), replay(true)));
    }
    let link = |(label, href): (&'static str, String)| view! { <ButtonLink label look=Look::Quiet href /> };
    let mark = match session.outcome().filter(|_| session.level().is_some()) {
        Some(outcome) => Either::Left(view! { <OutcomeMark outcome /> }),
        None => {
            let own = record.preferences().get_untracked().face;
            let portrait = Portrait::both_in(&session, own)[!session.near_side()];
            Either::Right(view! { <Avatar portrait /> })
        }
    };
    let delete = move || {
        let text = record::delete_text(&session);
        let session = session.clone();
        overlays.confirm([say!("record-delete-ask"), text, say!("record-delete-yes")], move || {
            record.delete_game(&session)
        });
    };
    view! {
        <li>
            <a href=page>
                {mark}
                <strong>
                    {title} <Show when=move || record.tally().read().crown_of(id).is_some()>
                        <span
                            class="crown held"
                            role="img"
                            aria-label=say!("record-crowned")
                        ></span>
                    </Show>
                </strong> " " <span class="muted">{details}</span>
            </a>
            {rematch_link}
            {links.into_iter().map(link).collect_view()}
            <Button
                label=say!("record-delete")
                icon=Icon::Delete
                look=Look::IconOnly
                on_press=delete
            />
        </li>
    }
}
