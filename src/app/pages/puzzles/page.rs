//! Fetches the list of puzzles, and follows the day across midnight.

use std::sync::Arc;

use leptos::{either::Either, prelude::*, task::spawn_local};
use mancala::{
    coach::puzzle::PuzzleList,
    links::route::{Pick, Route},
    say,
    study::daily,
};

use super::picking::{PickedPuzzle, PuzzleOfDay, PuzzlesHeading};
use crate::{
    components::{Button, Show},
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
            <PuzzlesHeading />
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
    let needs_warm_up = !record.progress().read_untracked().has_tried_puzzles();
    let day = RwSignal::new(match pick {
        Pick::Daily if needs_warm_up => None,
        Pick::Daily => Some(match restored_day {
            // The page was reloaded, and midnight may have passed since it was first opened.
            Some(shown) => {
                let progress = record.progress().read_untracked();
                daily::day_after_midnight(shown, shown, today.get_untracked(), &progress)
            }
            None => today.get_untracked(),
        }),
        Pick::Day(day) => Some(day),
        Pick::Pack(_) | Pick::From(..) => None,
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
        let list = list.clone();
        match day.get() {
            Some(day) => Either::Left(view! { <PuzzleOfDay list day restored_day /> }),
            None => Either::Right(view! { <PickedPuzzle list pick /> }),
        }
    }
}
