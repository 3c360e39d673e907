//! The frame round every page: the header, the routes, and what can appear on top of them.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use mancala::game::{archive::Archive, route::Route};

use crate::{
    components::{Dialogs, Notices, icon_button},
    pages,
    platform::{
        dom, keys,
        shelf::{BrowserShelf, TabShelf},
    },
    reactive::{effect, live, part},
    state::{App, Dialog},
};

const NAVIGATION: [(&str, &str); 6] = [
    ("#/", "Play"),
    ("#/puzzles", "Puzzles"),
    ("#/analysis", "Analysis"),
    ("#/history", "History"),
    ("#/rules", "Rules"),
    ("#/tips", "Tips"),
];

#[component]
pub fn Shell() -> impl IntoView {
    provide_meta_context();
    let app =
        App::provide(Archive::new(Box::new(BrowserShelf::open()), Box::new(TabShelf::open())));
    let fragment = RwSignal::new(dom::fragment());
    dom::listen(
        "hashchange",
        Box::new(move |_| {
            app.dialog.set(None);
            fragment.set(dom::fragment());
            dom::scroll_to_top();
            dom::focus_soon("main");
        }),
    );
    effect(move || dom::set_theme(app.settings().theme.word()));
    keys::ignore_held_enter();
    keys::on_key(move |key| (key == "?").then(|| app.open(Dialog::Keys)).is_some());

    let links = NAVIGATION.map(|(address, name)| {
        let is_here = move || {
            let fragment = fragment.get();
            fragment.split('?').next().unwrap_or_default().trim_matches(['#', '/']) == &address[2..]
        };
        let current = move || if is_here() { "page" } else { "false" }.to_owned();
        view! { <a href=address aria-current=live(current)>{name}</a> }
    });
    view! {
        <header class="masthead">
            <a class="brand" href="#/">"Mancala"</a>
            <nav aria-label="Pages">{Vec::from(links)}</nav>
            {icon_button("settings", "Settings", move || app.open(Dialog::Settings))}
        </header>
        <Notices />
        <main tabindex="-1">{part(move || {
            let route = Route::read(&fragment.get());
            untrack(|| pages::page(route))
        })}</main>
        <Dialogs />
    }
}
