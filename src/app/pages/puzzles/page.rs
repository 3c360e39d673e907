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
    pages::dead_end::DeadEnd,
    platform::{
        address::{self, HistoryState},
        files,
    },
    state::App,
};

#[component]
pub fn PuzzlesPage(pick: Pick) -> impl IntoView {
    let app = App::get();
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move {
            match files::fetch_built("puzzles").await.and_then(|text| PuzzleList::parse(&text).ok())
            {
                Some(list) => app.puzzles.set(Some(Arc::new(list))),
                None => {
                    has_failed.try_set(true);
                }
            }
        });
    };
    if app.puzzles.read_untracked().is_none() {
        fetch();
    }
    move || match app.puzzles.get() {
        Some(list) => Either::Left(view! { <Puzzles list pick /> }),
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

#[component]
fn Puzzles(list: Arc<PuzzleList>, pick: Pick) -> impl IntoView {
    let app = App::get();
    let today = app.device.today;
    let day = RwSignal::new(match pick {
        Pick::Daily => Some(match address::state() {
            // The page is back after a reload, which midnight may have come before.
            Some(HistoryState::Daily(shown)) => {
                let progress = app.progress.read_untracked();
                daily::day_after_midnight(shown, shown, today.get_untracked(), &progress)
            }
            _ => today.get_untracked(),
        }),
        Pick::Day(day) => Some(day),
        Pick::Pack(_) | Pick::From(_) => None,
    });
    let follow_midnight = move |&today: &u32, was_today: Option<&u32>, _| {
        if let (Some(shown), Some(&was_today)) = (day.get_untracked(), was_today) {
            let progress = app.progress.read_untracked();
            let next = daily::day_after_midnight(shown, was_today, today, &progress);
            if next != shown {
                day.set(Some(next));
            }
        }
    };
    Effect::watch(move || today.get(), follow_midnight, false);
    Effect::new(move || {
        if let Some(day) = day.get() {
            address::show(&Route::Puzzles(daily::link_to(day, today.get(), &app.progress.read())));
            if day == today.get() {
                address::set_state(Some(HistoryState::Daily(day)));
            }
        }
    });
    move || {
        let solved = app.progress.get_untracked().solved;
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
                    <ListedPuzzle puzzle number day next>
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
                view! { <DeadEnd title=say!("study-no-puzzle") cause=say!("study-no-puzzle-text") /> },
            ),
        }
    }
}

#[component]
fn Packs(list: Arc<PuzzleList>, offers_daily: bool) -> impl IntoView {
    let app = App::get();
    let pack = move |theme: Theme| {
        let list = list.clone();
        let progress = Memo::new(move |_| list.progress(theme, &app.progress.read().solved));
        let percent =
            move || format!("{}%", 100 * progress.get().solved / progress.get().total.max(1));
        view! {
            <li>
                <a href=Route::Puzzles(Pick::Pack(theme)).link() style=("--percent", percent)>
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
            <ButtonLink label=say!("daily-puzzle") to=Route::Puzzles(Pick::Daily) />
        </Show>
    }
}
