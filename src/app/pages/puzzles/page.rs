//! Fetches the list of puzzles, and chooses the one that the link asks for.

use std::sync::Arc;

use leptos::{
    either::{Either, EitherOf3},
    prelude::*,
    task::spawn_local,
};
use mancala::{
    coach::puzzle::{PuzzleList, Theme},
    links::route::{Pick, Route},
    say,
    study::daily,
    words::coach::puzzles,
};

use super::solving::{LinkedPuzzle, ListedPuzzle};
use crate::{
    components::{Button, ButtonLink, Heading, Show},
    pages::error::ErrorPage,
    platform::{device::Device, effect, files},
    state::{
        PuzzleCache, Record,
        address::{self, HistoryState},
    },
};

/// The puzzles page. It fetches the list of puzzles unless that is cached.
#[component]
pub fn PuzzlesPage(pick: Pick, restored: Option<HistoryState>) -> impl IntoView {
    let PuzzleCache(cached) = PuzzleCache::get();
    let restored_day = match restored {
        Some(HistoryState::Daily(day)) => Some(day),
        _ => None,
    };
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move {
            match files::fetch_asset("puzzles").await.and_then(|text| PuzzleList::parse(&text).ok())
            {
                Some(list) => cached.set(Some(Arc::new(list))),
                None => {
                    has_failed.try_set(true);
                }
            }
        });
    };
    if cached.read_untracked().is_none() {
        fetch();
    }
    move || match cached.get() {
        Some(list) => Either::Left(view! { <Puzzles list pick restored_day /> }),
        None => Either::Right(view! {
            <Heading words=(say!("puzzles-page"), say!("puzzles-page-about")) />
            <div class="dead-end">
                <Show
                    when=move || has_failed.get()
                    fallback=|| view! { <p class="lead">{say!("study-fetching")}</p> }
                >
                    <p role="alert">{say!("study-not-fetched")}</p>
                    <Button label=say!("try-again") on_press=fetch />
                </Show>
            </div>
        }),
    }
}

/// The puzzle that `pick` selects, followed by the packs. It also handles the change of day at
/// midnight.
#[component]
fn Puzzles(
    list: Arc<PuzzleList>,
    pick: Pick,
    /// The day whose puzzle was open before a reload, if it was opened on that day.
    restored_day: Option<u32>,
) -> impl IntoView {
    let record = Record::get();
    let device = Device::get();
    let today = device.today;
    let day = RwSignal::new(match pick {
        Pick::Daily => Some(match restored_day {
            // The page was reloaded, and midnight may have passed since it was first opened.
            Some(shown) => {
                let progress = record.progress().read_untracked();
                daily::day_after_midnight(shown, shown, today.get_untracked(), &progress)
            }
            None => today.get_untracked(),
        }),
        Pick::Day(day) => Some(day),
        Pick::Pack(_) | Pick::From(_) => None,
    });
    let follow_midnight = move |&today: &u32, was_today: Option<&u32>, _| {
        if let (Some(shown), Some(&was_today)) = (day.get_untracked(), was_today) {
            let progress = record.progress().read_untracked();
            let next = daily::day_after_midnight(shown, was_today, today, &progress);
            if next != shown {
                day.set(Some(next));
            }
        }
    };
    Effect::watch(move || today.get(), follow_midnight, false);
    effect(move || {
        if let Some(day) = day.get() {
            address::show(&Route::Puzzles(daily::link_to(
                day,
                today.get(),
                &record.progress().read(),
            )));
            if day == today.get() {
                address::set_state(Some(HistoryState::Daily(day)));
            }
        }
    });
    move || {
        let solved = record.progress().get_untracked().solved;
        let day = day.get();
        let puzzle = match pick {
            Pick::Daily | Pick::Day(_) => day.and_then(|day| list.daily(day)),
            Pick::Pack(theme) => list.first_unsolved(theme, &solved).or(list.pack(theme).next()),
            Pick::From(start) => list.find(start),
        };
        let list = list.clone();
        match (puzzle.cloned(), pick) {
            (Some(puzzle), _) => {
                if day.is_none() {
                    address::show(&Route::Puzzles(Pick::From(puzzle.solution.start())));
                }
                let number = list.number(&puzzle);
                let next = list.next_unsolved(&puzzle, &solved);
                let next = next.map(|next| Pick::From(next.solution.start()));
                EitherOf3::A(view! {
                    <Heading words=(say!("puzzles-page"), say!("puzzles-page-about")) />
                    <ListedPuzzle puzzle number day restored_day next>
                        <Packs list offers_daily=day.is_none() />
                    </ListedPuzzle>
                })
            }
            (None, Pick::From(start)) if !start.is_over() => EitherOf3::B(view! {
                <Heading words=(say!("puzzles-page"), say!("puzzles-page-about")) />
                <LinkedPuzzle start>
                    <Packs list offers_daily=true />
                </LinkedPuzzle>
            }),
            (None, _) => EitherOf3::C(
                view! { <ErrorPage title=say!("study-no-puzzle") cause=say!("study-no-puzzle-text") /> },
            ),
        }
    }
}

/// The list of puzzle packs, with the player's progress in each.
#[component]
fn Packs(list: Arc<PuzzleList>, offers_daily: bool) -> impl IntoView {
    let record = Record::get();
    let pack = move |theme: Theme| {
        let list = list.clone();
        let progress = Memo::new(move |_| list.progress(theme, &record.progress().read().solved));
        let percent =
            move || format!("{}%", 100 * progress.get().solved / progress.get().total.max(1));
        view! {
            <li>
                <a href=Route::Puzzles(Pick::Pack(theme)).href() style=("--percent", percent)>
                    <b>{puzzles::theme(theme)}</b>
                    " "
                    <span class="muted">{move || puzzles::progress(progress.get())}</span>
                </a>
            </li>
        }
    };
    view! {
        <h2>{say!("study-packs")}</h2>
        <ul class="packs">{Theme::ALL.iter().copied().map(pack).collect_view()}</ul>
        <Show when=move || offers_daily>
            <ButtonLink label=say!("daily-puzzle") href=Route::Puzzles(Pick::Daily).href() />
        </Show>
    }
}
