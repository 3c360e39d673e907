//! The frame round every page: the header, the routes, and what can appear on top of them.

use leptos::{ev, prelude::*};
use leptos_meta::provide_meta_context;
use mancala::{
    links::route::{Pick, Route, Viewpoint},
    record::{self, statistics::Filter},
    rules::{Game, Rules},
    words::{labels, links},
};

use crate::{
    components::{Button, Confirmation, Icon, KeysDialog, Look, Notices, SettingsDialog},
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

    dom::listen(ev::popstate, |_| address::leave_step());
    let open_address = move || {
        let (route, ignored) = Route::read_all(&address::open());
        if !ignored.is_empty() {
            app.talk.say(links::ignored(&ignored));
        }
        route
    };
    let (route, visits) = (RwSignal::new(open_address()), RwSignal::new(0_usize));
    let (shows_settings, shows_keys) = (RwSignal::new(false), RwSignal::new(false));
    dom::listen(ev::hashchange, move |_| {
        if address::is_open() {
            return;
        }
        shows_settings.set(false);
        shows_keys.set(false);
        app.talk.hush();
        route.set(open_address());
        *visits.write() += 1;
        dom::scroll_to(0.0);
        app.focus.move_to_page();
    });
    app.on_key(move |key| (key == "?").then(|| shows_keys.set(true)).is_some());

    view! {
        <header class="masthead">
            <a class="brand" href="#/">{labels::NAME}</a>
            <Navigation route />
            <Button
                label=labels::SETTINGS
                icon=Icon::Settings
                look=Look::Bare
                on_press=move || shows_settings.set(true)
            />
        </header>
        <Notices />
        <main tabindex="-1" node_ref=app.focus.page>
            // Keyed, so that no element outlives its page by being reused for the next.
            <For each=move || [visits.get()] key=|&visit| visit let:_>
                <Page route=route.get_untracked() />
            </For>
        </main>
        <SettingsDialog is_open=shows_settings on_list_keys=move || shows_keys.set(true) />
        <KeysDialog is_open=shows_keys />
        <Confirmation />
    }
}

#[component]
fn Navigation(route: RwSignal<Route>) -> impl IntoView {
    let pages = [
        (Route::Play, labels::PLAY_PAGE.0),
        (Route::Puzzles(Pick::Daily), labels::PUZZLES_PAGE.0),
        (
            Route::Analysis(Game::new(Rules::STANDARD), None, Viewpoint::default()),
            labels::ANALYSIS_PAGE.0,
        ),
        (Route::History(Filter::default()), labels::HISTORY_PAGE.0),
        (Route::Rules(Rules::STANDARD), labels::RULES),
        (Route::Tips(None), labels::TIPS),
    ];
    let link = |(target, name): (Route, &'static str)| {
        let href = target.link();
        let current = move || (route.read().page() == target.page()).then_some("page");
        view! { <a href=href aria-current=current>{name}</a> }
    };
    view! { <nav aria-label=labels::PAGES>{pages.into_iter().map(link).collect_view()}</nav> }
}

#[component]
fn Page(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <PlayPage /> }.into_any(),
        Route::SetUp { level, house, first } => {
            view! { <SetUpPage level house first /> }.into_any()
        }
        Route::Turn(sent) => view! { <LinkPage sent /> }.into_any(),
        Route::Rules(rules) => view! { <RulesPage rules /> }.into_any(),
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
