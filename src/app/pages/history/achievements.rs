//! The history page's summary of the player's achievements.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    record::statistics::Statistics,
    say,
    words::{number, opponents},
};

use super::busy::spawn_busy;
use crate::{
    components::{Button, Crowns, Emblem, Look, RecentGames, Show},
    platform::device::Device,
    state::{Overlays, Record},
};

/// Renders one statistic with its name.
pub fn figure((name, figure): (&'static str, String)) -> impl IntoView {
    view! {
        <p>
            <span>{name}</span>
            " "
            <strong>{figure}</strong>
        </p>
    }
}

/// A panel with Wins, Best, the streaks, the recent games and the crowns.
#[component]
pub fn Achievements(overall: Memo<Statistics>) -> impl IntoView {
    let record = Record::get();
    let overlays = Overlays::get();
    let device = Device::get();
    let figures = move || {
        let tally = record.tally().read();
        let streak = overall.read().streak;
        let days = record.progress().read().streak(device.today.get());
        let figures = [
            (say!("record-wins"), number(tally.wins as usize)),
            (say!("record-best"), number(tally.best as usize)),
            (say!("record-streak"), number(streak)),
            (say!("record-daily-streak"), number(days)),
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
    let is_restarting = RwSignal::new(false);
    let restart = move || {
        overlays.confirm(
            [say!("record-restart-ask"), say!("record-restart-text"), say!("record-restart")],
            move || spawn_busy(is_restarting, record.restart_wins()),
        );
    };
    view! {
        <section class="panel earned-so-far" aria-label=say!("record-title")>
            <div class="figures">{figures}</div>
            <RecentGames tally=record.tally() />
            <ul class="trophies" aria-label=say!("record-crowns")>
                {Level::ALL.iter().copied().map(crowns).collect_view()}
            </ul>
            <p class="muted">{say!("sheet-crowns-note")}</p>
            <Show when=move || record.tally().read().wins != 0>
                <Button
                    label=say!("record-restart")
                    look=Look::Quiet
                    busy=is_restarting
                    on_press=restart
                />
            </Show>
        </section>
    }
}
