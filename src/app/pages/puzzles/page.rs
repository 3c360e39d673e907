use std::sync::Arc;

use leptos::{either::Either, prelude::*, task::spawn_local};
use mancala::{
    coach::puzzle::{PuzzleList, Theme},
    links::route::{Pick, Route},
    words::{coach::puzzles, labels, study},
};

use super::solving::Solving;
use crate::{
    components::{Button, ButtonLink, Heading},
    pages::dead_end::DeadEnd,
    platform::{address, files},
    state::App,
};

#[component]
pub fn PuzzlesPage(pick: Pick) -> impl IntoView {
    let (app, has_failed) = (App::get(), RwSignal::new(false));
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move {
            match files::fetch_built("puzzles").await.and_then(|text| PuzzleList::parse(&text).ok())
            {
                Some(list) => app.puzzles.set(Some(Arc::new(list))),
                None => drop(has_failed.try_set(true)),
            }
        });
    };
    if app.puzzles.read_untracked().is_none() {
        fetch();
    }
    move || match app.puzzles.get() {
        Some(list) => Either::Left(view! { <Puzzles list pick /> }),
        None => Either::Right(view! {
            <Heading words=labels::PUZZLES_PAGE />
            <div class="dead-end">
                <Show when=move || has_failed.get() fallback=|| view! { <p class="lead">{study::FETCHING}</p> }>
                    <p role="alert">{study::NOT_FETCHED}</p>
                    <Button label=labels::TRY_AGAIN on_press=fetch />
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
        Pick::Daily => Some(today.get_untracked()),
        Pick::Day(day) => Some(day),
        Pick::Pack(_) | Pick::From(_) => None,
    });
    // Midnight takes away no puzzle that the player may still be working at.
    let follow_midnight = move |&today: &u32, yesterday: Option<&u32>, _| {
        let Some(shown) = day.get_untracked().filter(|shown| Some(shown) == yesterday) else {
            return;
        };
        if app.progress.read_untracked().daily(shown).solved || shown + 1 != today {
            day.set(Some(today));
        }
    };
    Effect::watch(move || today.get(), follow_midnight, false);
    // While it is begun or no longer today's, the address names its day, so that a reload keeps it.
    Effect::new(move || {
        let Some(day) = day.get() else { return };
        let progress = app.progress.read();
        let is_in_hand = progress.has_begun(day) && !progress.daily(day).solved;
        let pick = if day == today.get() && !is_in_hand { Pick::Daily } else { Pick::Day(day) };
        address::show(&Route::Puzzles(pick));
    });
    move || {
        let solved = app.progress.get_untracked().solved;
        let day = day.get();
        let puzzle = match pick {
            Pick::Daily | Pick::Day(_) => day.and_then(|day| list.daily(day)),
            Pick::Pack(theme) => list.first_unsolved(theme, &solved).or(list.pack(theme).next()),
            Pick::From(start) => list.find(start),
        };
        let Some(puzzle) = puzzle.cloned() else {
            return Either::Left(
                view! { <DeadEnd title=study::NO_PUZZLE cause=study::NO_PUZZLE_TEXT /> },
            );
        };
        if day.is_none() {
            address::show(&Route::Puzzles(Pick::From(puzzle.solution.start())));
        }
        let (number, list) = (list.number(&puzzle), list.clone());
        let next = list.next_unsolved(&puzzle, &solved).map(|it| Pick::From(it.solution.start()));
        Either::Right(view! {
            <Heading words=labels::PUZZLES_PAGE />
            <Solving puzzle number day next>
                <Packs list />
                {day.is_none().then(|| view! { <ButtonLink label=labels::DAILY_PUZZLE to=Route::Puzzles(Pick::Daily) /> })}
            </Solving>
        })
    }
}

#[component]
fn Packs(list: Arc<PuzzleList>) -> impl IntoView {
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
        <h2>{study::PACKS}</h2>
        <ul class="packs">{Theme::ALL.iter().copied().map(pack).collect_view()}</ul>
    }
}
