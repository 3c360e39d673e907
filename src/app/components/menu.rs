//! The contents of the menu, and of the list of keyboard shortcuts that it leads to.

use leptos::prelude::*;
use mancala::{
    links::route::Route,
    record::statistics::Filter,
    rules::{GameType, Variant},
    say,
    words::labels,
};

use super::{
    button::{Button, ButtonLink},
    settings::SettingsForm,
    show::Show,
};
use crate::{
    platform::install::{self, Installation},
    state::Record,
};

/// Links to the pages that the header has no room for, and the settings.
#[component]
pub fn Menu(on_list_keys: Callback<()>) -> impl IntoView {
    let installation = Installation::watch();
    let record = Record::get();
    let solver = Route::solver(match record.current_game().read_untracked().game().game_type() {
        GameType::Kalah if record.preferences().get_untracked().solves_avalanche => {
            Variant::Avalanche
        }
        game => game.usual_variant(),
    });
    view! {
        <div class="menu-pages">
            <a class="button" data-icon="history" href=Route::History(Filter::default()).href()>
                {say!("history-page")}
            </a>
            <a class="button" data-icon="analysis" href=solver.href()>
                {say!("solver-page")}
            </a>
        </div>
        <h3>{say!("settings")}</h3>
        <SettingsForm on_list_keys />
        <Show when=move || installation.get() == Installation::ByPrompt>
            <Button label=say!("install-page") on_press=install::open_prompt />
        </Show>
        <Show when=move || installation.get() == Installation::ByShareMenu>
            <ButtonLink label=say!("install-page") href=Route::Install.href() />
        </Show>
    }
}

/// The keyboard shortcuts, each with what it does.
#[component]
pub fn KeyList() -> impl IntoView {
    let entry = |(keys, effect)| {
        view! {
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! { <dl class="keys">{labels::keys().into_iter().map(entry).collect_view()}</dl> }
}
