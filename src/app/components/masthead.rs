//! The header: the product's name, three pages, and a menu with the rest.

use leptos::prelude::*;
use mancala::{
    links::route::{Pick, Route, Viewpoint},
    record::statistics::Filter,
    rules::{Game, Rules, Variant},
    say,
};

use super::{
    button::{Button, Icon, Look},
    dialog::Dialog,
    settings::{KeysDialog, SettingsForm},
    show::Show,
};
use crate::{platform::dom, state::App};

#[component]
pub fn Masthead(route: Signal<Route>, shows_menu: RwSignal<bool>) -> impl IntoView {
    let app = App::get();
    let shows_keys = RwSignal::new(false);
    dom::listen(leptos::ev::hashchange, move |_| shows_keys.set(false));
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
    let solver = move || match app.settings.read().preferences.solves_avalanche {
        true => Route::solver(Variant::Avalanche),
        false => Route::solver(Variant::Standard),
    };
    view! {
        <header class="masthead">
            <a class="brand" href=Route::Play.link()>
                {say!("name")}
            </a>
            <nav class="tabs" aria-label=say!("pages")>
                <a href=Route::Play.link() aria-current=current_on(&["", "challenge"])>
                    {say!("play-page")}
                </a>
                <a href=Route::Puzzles(Pick::Daily).link() aria-current=current_on(&["puzzles"])>
                    {say!("puzzles-page")}
                </a>
                <a href=rules aria-current=current_on(&["rules", "tips", "lesson"])>
                    {say!("learn")}
                </a>
            </nav>
            <Button
                label=say!("menu")
                icon=Icon::Menu
                look=Look::Bare
                on_press=move || shows_menu.set(true)
            />
        </header>
        <Show when=move || shows_menu.get()>
            <Dialog title=say!("menu") on_close=move || shows_menu.set(false)>
                <div class="menu-pages">
                    <a
                        class="button"
                        data-icon="history"
                        href=Route::History(Filter::default()).link()
                    >
                        {say!("history-page")}
                    </a>
                    <a class="button" data-icon="hint" href=solver().link()>
                        {say!("solver-page")}
                    </a>
                    <a class="button" data-icon="analysis" href=analysis().link()>
                        {say!("analysis-page")}
                    </a>
                </div>
                <h3>{say!("settings")}</h3>
                <SettingsForm on_list_keys=list_keys />
            </Dialog>
        </Show>
        <KeysDialog is_open=shows_keys />
    }
}
