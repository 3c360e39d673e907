//! What the player has earned.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    record::{statistics::Statistics, tally},
    words::{opponents, record},
};

use crate::{
    components::{Button, Crowns, Emblem, Look, RecentGames},
    state::App,
};

pub fn figure((name, figure): (&'static str, String)) -> impl IntoView {
    view! {
        <p>
            <span>{name}</span>
            " "
            <strong>{figure}</strong>
        </p>
    }
}

#[component]
pub fn Earned(overall: Memo<Statistics>) -> impl IntoView {
    let app = App::get();
    let figures = move || {
        let tally = app.tally.read();
        let streak = overall.read().streak;
        let days = app.progress.read().streak(app.device.today.get());
        let figures = [
            (record::WINS, tally.wins.to_string()),
            (record::BEST, tally.best.to_string()),
            (record::STREAK, streak.to_string()),
            (record::DAILY_STREAK, days.to_string()),
        ];
        figures.into_iter().map(figure).collect_view()
    };
    let crowns = |level: Level| {
        view! {
            <li>
                <Emblem level />
                {opponents::level(level)}
                <Crowns level />
            </li>
        }
    };
    let restart = move || {
        app.overlays.confirm(
            [record::RESTART_ASK, record::RESTART_TEXT, record::RESTART],
            move || {
                app.change_record(tally::restart_wins);
            },
        );
    };
    view! {
        <section class="panel earned-so-far" aria-label=record::TITLE>
            <div class="figures">{figures}</div>
            <RecentGames tally=app.tally />
            <ul class="trophies" aria-label=record::CROWNS>
                {Level::ALL.iter().copied().map(crowns).collect_view()}
            </ul>
            <p class="muted">{opponents::CROWNS_NOTE}</p>
            <Show when=move || app.tally.read().wins != 0>
                <Button label=record::RESTART look=Look::Quiet on_press=restart />
            </Show>
        </section>
    }
}
