//! The frame around every page. It creates the services, and shows the screen for the address.

use leptos::{ev, prelude::*};
use leptos_meta::provide_meta_context;
use mancala::{
    links::{pasted::Pasted, route::Route},
    words::links,
};
use wasm_bindgen::JsCast;

use crate::{
    components::{ConfirmationDialog, Masthead, Notices},
    pages::{
        AnalysisPage, ErrorPage, HistoryPage, LessonPage, PlayPage, PracticePage, PuzzlesPage,
        RemoteGamePage, ReplayPage, RulesPage, SolverPage, TipsPage,
    },
    platform::{device::Device, dom, effect, language, repeats, sound},
    state::{
        AccuracyGrader, BoardView, FocusKeeper, Overlays, PuzzleCache, Record, RelayClient, Router,
        Screen, Visit, WorkerClient, address,
    },
};

/// The root component. It provides the services, and opens a new screen when the address changes.
#[component]
pub fn Shell() -> impl IntoView {
    provide_meta_context();
    let device = Device::provide();
    let overlays = Overlays::provide();
    let record = Record::provide(device.today);
    BoardView::provide(record, device);
    PuzzleCache::provide();
    WorkerClient::provide(device.is_hidden);
    AccuracyGrader::provide(record);
    RelayClient::provide(record, overlays, device);

    repeats::ignore_stray_repeats();
    effect(move || dom::set_theme(record.preferences().get().theme));
    let wake_sound = move || {
        if record.preferences().get_untracked().sound {
            sound::wake();
        }
    };
    dom::listen(ev::click, move |_| wake_sound());
    dom::listen(ev::keydown, move |_| wake_sound());

    address::follow_clicked_links();
    overlays.close_dialogs_on_back();
    let focus = FocusKeeper::new();
    focus.watch();

    let router = Router::get();
    let visit = RwSignal::new(router.open());
    let shows_menu = RwSignal::new(false);
    let page_count = RwSignal::new(0_usize);
    let language_count = RwSignal::new(0_usize);
    let open_new_address = move || {
        overlays.clear();
        shows_menu.set(false);
        visit.set(router.open());
        dom::scroll_to(0.0);
    };
    dom::listen(ev::hashchange, move |_| {
        if router.has_new_address() {
            open_new_address();
            *page_count.write() += 1;
            focus.move_to_page();
        }
    });
    // Everything is drawn again in the new language. The services and their state stay.
    language::on_change(move || {
        if router.has_new_address() {
            open_new_address();
        } else {
            visit.set(router.reopen());
        }
        *language_count.write() += 1;
        request_animation_frame(|| {
            if let Some(language_menu) = dom::find("dialog select") {
                dom::focus(language_menu.unchecked_ref());
            }
        });
    });

    let screen = Signal::derive(move || visit.read().screen.clone());
    view! {
        <Redraw on=language_count>
            <Masthead screen shows_menu />
            <Notices has_language_failed=language::has_failed() />
            <main tabindex="-1" node_ref=focus.page>
                <Redraw on=page_count>
                    <Page visit=visit.get_untracked() />
                </Redraw>
            </main>
            <ConfirmationDialog />
        </Redraw>
    }
}

/// Rebuilds its children whenever the count changes. It uses a keyed `<For>`, so that Leptos does
/// not reuse any element of the old children for the new ones.
#[component]
fn Redraw(on: RwSignal<usize>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [on.get()] key=|&count| count children=move |_| children() /> }
}

/// The page component for a visit's screen.
#[component]
fn Page(visit: Visit) -> impl IntoView {
    let Visit { screen, restored, reading } = visit;
    match screen {
        Screen::Page(Route::Play) => view! { <PlayPage /> }.into_any(),
        Screen::Page(Route::Rules(start, house, topic)) => {
            view! { <RulesPage start house topic /> }.into_any()
        }
        Screen::Page(Route::Tips(topic)) => view! { <TipsPage topic /> }.into_any(),
        Screen::Page(Route::Lesson(at)) => view! { <LessonPage at /> }.into_any(),
        Screen::Page(Route::History(filter)) => {
            view! { <HistoryPage filter restored /> }.into_any()
        }
        Screen::Page(Route::Replay(replay)) => view! { <ReplayPage replay /> }.into_any(),
        Screen::Page(Route::Analysis(game, at, viewpoint)) => {
            let initial = Pasted { game, at, viewpoint, reading };
            view! { <AnalysisPage initial restored /> }.into_any()
        }
        Screen::Page(Route::Solver(game, at)) => {
            let game = game.until(at.unwrap_or(usize::MAX));
            view! { <SolverPage game restored /> }.into_any()
        }
        Screen::Page(Route::Puzzles(pick)) => view! { <PuzzlesPage pick restored /> }.into_any(),
        Screen::Page(Route::Practice) => view! { <PracticePage restored /> }.into_any(),
        Screen::RemoteGame(opened) => view! { <RemoteGamePage opened /> }.into_any(),
        Screen::BadLink(cause) => {
            let title = links::bad_link_title(&cause);
            view! { <ErrorPage title cause=links::bad_link(&cause) /> }.into_any()
        }
    }
}
