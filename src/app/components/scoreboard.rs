//! Both scores and the status line, in step with what the board shows.

use leptos::{either::Either, prelude::*};
use mancala::{
    engine::level::Level,
    rules::{Hole, Side},
    words::{labels, opponents, play},
};

use super::{
    board::Seats,
    button::{Button, Icon, Look},
    ladder::Emblem,
};
use crate::state::{App, Playback};

#[component]
pub(super) fn Scoreboard(
    playback: Playback,
    seats: Signal<Seats>,
    level: MaybeProp<Level>,
    on_opponent: Option<Callback<()>>,
) -> impl IntoView {
    let app = App::get();
    let near = Signal::derive(move || seats.read().near);
    let far = Signal::derive(move || !near.get());
    let switch_sound = move || app.change_settings(|it| it.preferences.sound ^= true);
    let turn_board = move || app.change_settings(|it| it.preferences.upright ^= true);
    view! {
        <div class="scoreboard">
            <Score playback seats side=far level on_press=on_opponent class:far=true />
            <div class="tools">
                <Button
                    label=labels::SOUND
                    icon=Icon::Sound
                    look=Look::Bare
                    pressed=Signal::derive(move || app.preferences.get().sound)
                    on_press=switch_sound
                />
                <Button
                    disabled=app.device.is_short
                    label=labels::UPRIGHT
                    icon=Icon::Turn
                    look=Look::Bare
                    pressed=Signal::derive(move || app.is_upright())
                    on_press=turn_board
                />
            </div>
            <Score playback seats side=near class:near=true />
        </div>
    }
}

#[component]
fn Score(
    playback: Playback,
    seats: Signal<Seats>,
    side: Signal<Side>,
    #[prop(optional)] level: MaybeProp<Level>,
    #[prop(optional_no_strip)] on_press: Option<Callback<()>>,
) -> impl IntoView {
    let name = move || seats.read().cast.name(side.get()).to_owned();
    let stored = Memo::new(move |_| playback.scene.read().counts[Hole::Store(side.get()).index()]);
    let player = view! {
        {move || level.get().map(|level| view! { <Emblem level /> })}
        <span class="player">
            <span class="name">{name}</span>
            " "
            {move || level.get().map(|level| view! { <b>{opponents::level(level)}</b> })}
        </span>
    };
    let player = match on_press {
        Some(on_press) => Either::Left(view! {
            <button
                type="button"
                class="opponent"
                title=opponents::CHANGE
                aria-haspopup="dialog"
                on:click=move |_| on_press.run(())
            >
                {player}
            </button>
        }),
        None => Either::Right(player),
    };
    let is_to_move = move || playback.shown.read().position().to_move() == Some(side.get());
    view! {
        <div class="score" class:to-move=is_to_move>
            {player}
            " "
            <strong>{move || stored.get().to_string()}</strong>
        </div>
    }
}

/// Nothing is spoken while seeds fly, so each move is announced once, when it is complete.
#[component]
pub(super) fn StatusLine(
    playback: Playback,
    seats: Signal<Seats>,
    skipped_from: MaybeProp<usize>,
) -> impl IntoView {
    let at_rest = move || playback.sowing.read().is_none();
    let report = Memo::new(move |_| {
        let shown = playback.shown.read();
        let latest = match skipped_from.get().filter(|&chosen| chosen < shown.pits().len()) {
            Some(chosen) => Some(play::skipped(&shown, chosen)),
            None => play::latest(&seats.read().cast, &shown),
        };
        latest.filter(|_| at_rest()).map(|words| words + " ").unwrap_or_default()
    });
    let standing = Memo::new(move |_| {
        let position = Some(playback.shown.read().position()).filter(|_| at_rest());
        position.map(|it| play::standing(&seats.read().cast, &it)).unwrap_or_default()
    });
    let sowing = move || {
        let played = playback.sowing.get()?;
        let shown = playback.shown.read();
        Some(match skipped_from.get().filter(|&chosen| chosen <= shown.pits().len()) {
            Some(chosen) => play::skipped(&shown, chosen),
            None => play::sowing(&seats.read().cast, &played),
        })
    };
    view! {
        <p class="sowing" aria-hidden="true">{sowing}</p>
        <p class="status" role="status">
            <span class="report">{move || report.get()}</span>
            <strong>{move || standing.get()}</strong>
        </p>
    }
}
