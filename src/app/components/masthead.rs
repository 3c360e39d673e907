//! The header: the product's name, three pages, and a menu with the rest.

use leptos::prelude::*;
use mancala::{
    links::route::{Pick, Route, Viewpoint},
    record::statistics::Filter,
    rules::{Game, Rules},
    words::labels,
};

use super::{
    button::{Button, Icon, Look},
    dialog::Dialog,
    settings::{KeysDialog, SettingsForm},
};
use crate::{platform::dom, state::App};

#[component]
pub fn Masthead(route: Signal<Route>) -> impl IntoView {
    let app = App::get();
    let shows_menu = RwSignal::new(false);
    let shows_keys = RwSignal::new(false);
    dom::listen(leptos::ev::hashchange, move |_| {
        shows_menu.set(false);
        shows_keys.set(false);
    });
    app.on_shortcut("?", move || shows_keys.set(true));
    let list_keys = move || {
        shows_menu.set(false);
        shows_keys.set(true);
    };
    let rules = move || match &*route.read() {
        Route::Turn(session) => Route::rules_of(session).link(),
        _ => app.rules_in_force().link(),
    };
    let current_on = move |pages: &'static [&str]| {
        move || pages.contains(&route.read().page()).then_some("page")
    };
    let analysis = || Route::Analysis(Game::new(Rules::STANDARD), None, Viewpoint::default());
    view! {
        <header class="masthead">
            <a class="brand" href=Route::Play.link()>
                {labels::NAME}
            </a>
            <nav class="tabs" aria-label=labels::PAGES>
                <a href=Route::Play.link() aria-current=current_on(&["", "challenge"])>
                    {labels::PLAY_PAGE.0}
                </a>
                <a href=Route::Puzzles(Pick::Daily).link() aria-current=current_on(&["puzzles"])>
                    {labels::PUZZLES_PAGE.0}
                </a>
                <a href=rules aria-current=current_on(&["rules", "tips", "lesson"])>
                    {labels::LEARN}
                </a>
            </nav>
            <Button
                label=labels::MENU
                icon=Icon::Menu
                look=Look::Bare
                on_press=move || shows_menu.set(true)
            />
        </header>
        <Show when=move || shows_menu.get()>
            <Dialog title=labels::MENU on_close=move || shows_menu.set(false)>
                <div class="pair">
                    <a
                        class="button"
                        data-icon="history"
                        href=Route::History(Filter::default()).link()
                    >
                        {labels::HISTORY_PAGE.0}
                    </a>
                    <a class="button" data-icon="analysis" href=analysis().link()>
                        {labels::ANALYSIS_PAGE.0}
                    </a>
                </div>
                <h3>{labels::SETTINGS}</h3>
                <SettingsForm on_list_keys=list_keys />
            </Dialog>
        </Show>
        <KeysDialog is_open=shows_keys />
    }
}
