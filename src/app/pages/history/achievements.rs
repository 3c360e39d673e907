//! The history page's summary of the player's achievements.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::face::Portrait,
    record::statistics::{Against, Filter, Statistics},
    rules::GameType,
    say,
    words::{number, opponents, record},
};

use super::progress::statistics;
use crate::{
    components::{Avatar, Button, Crowns, GameChoice, Look, RecentGames, Show, spawn_busy},
    platform::device::Device,
    state::{History, Overlays, Record},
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

/// A panel with Wins, Best, the streaks, the recent games, and each level's crowns and results.
#[component]
pub fn Achievements(
    history: History,
    overall: Memo<Statistics>,
    shown_game: RwSignal<GameType>,
) -> impl IntoView {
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
    let opponent = move |level: Level| {
        let game = shown_game.get();
        let filter =
            Filter { game: Some(game), against: Some(Against::Level(level)), ..Filter::default() };
        let rate = move || record::win_rate(statistics(history, filter).total);
        view! {
            <li>
                <Avatar portrait=Portrait::Computer(level) />
                <b>{opponents::level(level)}</b>
                " "
                <span class="muted">{rate}</span>
                <Crowns game level />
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
            <GameChoice chosen=shown_game.into() on_choose=move |game| shown_game.set(game) />
            <ul class="trophies" aria-label=say!("record-crowns")>
                {move || Level::ALL.iter().copied().map(opponent).collect_view()}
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
