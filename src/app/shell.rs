//! The frame round every page: the header, the routes, and what can appear on top of them.

use leptos::{ev, prelude::*};
use leptos_meta::provide_meta_context;
use mancala::{links::route::Route, record, words::links};

use crate::{
    components::{Confirmation, Masthead, Notices},
    pages::{
        AnalysisPage, DeadEnd, HistoryPage, LessonPage, LinkPage, PlayPage, PracticePage,
        PuzzlesPage, ReplayPage, RulesPage, SetUpPage, TipsPage,
    },
    platform::{address, dom, repeats, shelf::BrowserShelf, sound},
    state::{App, Engine, Grader},
};

#[component]
pub fn Shell() -> impl IntoView {
    provide_meta_context();
    let app = App::provide(record::open(Box::new(BrowserShelf::open())));
    Engine::provide(app.device.is_hidden);
    Grader::provide(app);
    repeats::ignore_stray_repeats();
    Effect::new(move || dom::set_theme(app.preferences.get().theme));

    let wake_sound = move || {
        if app.preferences.get_untracked().sound {
            sound::wake();
        }
    };
    dom::listen(ev::click, move |_| wake_sound());
    dom::listen(ev::keydown, move |_| wake_sound());

    app.talk.follow_history();
    let open_address = move || {
        let (route, ignored) = Route::read_all(&address::open());
        if !ignored.is_empty() {
            app.talk.say(links::ignored(&ignored));
        }
        route
    };
    let (route, visits) = (RwSignal::new(open_address()), RwSignal::new(0_usize));
    dom::listen(ev::hashchange, move |_| {
        if address::is_open() {
            return;
        }
        app.talk.hush();
        route.set(open_address());
        *visits.write() += 1;
        dom::scroll_to(0.0);
        app.focus.move_to_page();
    });

    view! {
        <Masthead route />
        <Notices />
        <main tabindex="-1" node_ref=app.focus.page>
            // Keyed, so that no element outlives its page by being reused for the next.
            <For each=move || [visits.get()] key=|&visit| visit let:_>
                <Page route=route.get_untracked() />
            </For>
        </main>
        <Confirmation />
    }
}

#[component]
fn Page(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <PlayPage /> }.into_any(),
        Route::SetUp { level, house, first } => {
            view! { <SetUpPage level house first /> }.into_any()
        }
        Route::Turn(sent) => view! { <LinkPage sent /> }.into_any(),
        Route::Rules(start, deal) => view! { <RulesPage start deal /> }.into_any(),
        Route::Tips(topic) => view! { <TipsPage topic /> }.into_any(),
        Route::Lesson(at) => view! { <LessonPage at /> }.into_any(),
        Route::History(filter) => view! { <HistoryPage filter /> }.into_any(),
        Route::Replay(replay) => view! { <ReplayPage replay /> }.into_any(),
        Route::Analysis(game, at, viewpoint) => {
            view! { <AnalysisPage game at viewpoint /> }.into_any()
        }
        Route::Puzzles(pick) => view! { <PuzzlesPage pick /> }.into_any(),
        Route::Practice => view! { <PracticePage /> }.into_any(),
        Route::Unknown(page) => {
            view! { <DeadEnd title=links::NOT_FOUND cause=links::no_such_page(&page) /> }.into_any()
        }
        Route::Broken(cause) => {
            view! { <DeadEnd title=links::BROKEN cause=links::bad_link(&cause) /> }.into_any()
        }
    }
}
