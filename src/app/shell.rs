//! The frame round every page: the header, the routes, and what can appear on top of them.

use leptos::{ev, prelude::*};
use leptos_meta::provide_meta_context;
use mancala::{links::route::Route, record, say, words::links};
use wasm_bindgen::JsCast;

use crate::{
    components::{ConfirmationDialog, Masthead, Notices},
    pages::{
        AnalysisPage, ChallengePage, DeadEnd, HistoryPage, LessonPage, LinkPage, PlayPage,
        PracticePage, PuzzlesPage, ReplayPage, RulesPage, SolverPage, TipsPage,
    },
    platform::{address, dom, language, repeats, sound, storage::BrowserStorage},
    state::{AccuracyGrader, App, OpenedLink, RelayClient, WorkerClient},
};

#[component]
pub fn Shell() -> impl IntoView {
    provide_meta_context();
    let app = App::provide(record::open(Box::new(BrowserStorage::open())));
    WorkerClient::provide(app.device.is_hidden);
    AccuracyGrader::provide(app);
    RelayClient::provide(app);
    repeats::ignore_stray_repeats();
    Effect::new(move || dom::set_theme(app.preferences.get().theme));

    let wake_sound = move || {
        if app.preferences.get_untracked().sound {
            sound::wake();
        }
    };
    dom::listen(ev::click, move |_| wake_sound());
    dom::listen(ev::keydown, move |_| wake_sound());

    address::follow_clicked_links();
    app.overlays.close_dialogs_on_back();
    app.focus.watch();
    let opened_link = RwSignal::new(OpenedLink::open(app, &address::open()));
    let shows_menu = RwSignal::new(false);
    let page_count = RwSignal::new(0_usize);
    let language_count = RwSignal::new(0_usize);
    let follow_link = move || {
        app.overlays.clear();
        shows_menu.set(false);
        opened_link.set(OpenedLink::open(app, &address::open()));
        dom::scroll_to(0.0);
    };
    dom::listen(ev::hashchange, move |_| {
        if !address::is_open() {
            follow_link();
            *page_count.write() += 1;
            app.focus.move_to_page();
        }
    });
    // Everything is drawn again in the new words. The game and the record stay in memory.
    language::on_change(move || {
        if address::is_open() {
            opened_link.set(OpenedLink::open(app, &address::fragment()));
        } else {
            follow_link();
        }
        app.refresh();
        *language_count.write() += 1;
        request_animation_frame(|| {
            if let Some(language_menu) = dom::find("dialog select") {
                dom::focus(language_menu.unchecked_ref());
            }
        });
    });

    let route = Signal::derive(move || opened_link.read().route.clone());
    view! {
        <Redraw on=language_count>
            <Masthead route shows_menu />
            <Notices has_language_failed=language::has_failed() />
            <main tabindex="-1" node_ref=app.focus.page>
                <Redraw on=page_count>
                    <Page opened_link=opened_link.get_untracked() />
                </Redraw>
            </main>
            <ConfirmationDialog />
        </Redraw>
    }
}

/// Makes its children anew whenever the count changes. It is keyed, so that no element outlives
/// them by being reused for the next.
#[component]
fn Redraw(on: RwSignal<usize>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [on.get()] key=|&count| count children=move |_| children() /> }
}

#[component]
fn Page(opened_link: OpenedLink) -> impl IntoView {
    match opened_link.route {
        Route::Play | Route::SetUp { .. } | Route::PlayFrom(..) => {
            view! { <PlayPage /> }.into_any()
        }
        Route::Challenge(challenge) => view! { <ChallengePage challenge /> }.into_any(),
        Route::Turn(sent) => {
            view! { <LinkPage sent opened=opened_link.game_from_link /> }.into_any()
        }
        Route::Rules(start, deal, topic) => view! { <RulesPage start deal topic /> }.into_any(),
        Route::Tips(topic) => view! { <TipsPage topic /> }.into_any(),
        Route::Lesson(at) => view! { <LessonPage at /> }.into_any(),
        Route::History(filter) => view! { <HistoryPage filter /> }.into_any(),
        Route::Replay(replay) => view! { <ReplayPage replay /> }.into_any(),
        Route::Analysis(game, at, viewpoint) => {
            view! { <AnalysisPage game at viewpoint /> }.into_any()
        }
        Route::Solver(game, at) => {
            view! { <SolverPage game=game.until(at.unwrap_or(usize::MAX)) /> }.into_any()
        }
        Route::Puzzles(pick) => view! { <PuzzlesPage pick /> }.into_any(),
        Route::Practice => view! { <PracticePage /> }.into_any(),
        Route::Unknown(page) => {
            view! { <DeadEnd title=say!("links-not-found") cause=links::no_such_page(&page) /> }
                .into_any()
        }
        Route::Broken(cause) => {
            view! { <DeadEnd title=say!("links-broken") cause=links::bad_link(&cause) /> }
                .into_any()
        }
    }
}
