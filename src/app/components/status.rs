//! The status line, in step with what the board shows.

use leptos::prelude::*;
use mancala::words::play;

use super::board::Seats;
use crate::state::Playback;

/// Nothing is spoken while seeds fly, so each move is announced once, when it is complete.
#[component]
pub(super) fn StatusLine(
    playback: Playback,
    seats: Signal<Seats>,
    skipped_from: MaybeProp<usize>,
    status: MaybeProp<String>,
) -> impl IntoView {
    let at_rest = move || playback.sowing.read().is_none();
    let report = Memo::new(move |_| {
        let shown = playback.shown.read();
        let latest = match skipped_from.get().filter(|&chosen| chosen < shown.pits().len()) {
            Some(chosen) => Some(play::skipped(&shown, chosen)),
            None => play::latest(&seats.read().players, &shown),
        };
        latest.filter(|_| at_rest()).map(|words| words + " ").unwrap_or_default()
    });
    let standing = Memo::new(move |_| {
        let position = Some(playback.shown.read().position()).filter(|_| at_rest());
        let standing =
            |it| status.get().unwrap_or_else(|| play::turn_or_result(&seats.read().players, &it));
        position.map(standing).unwrap_or_default()
    });
    let sowing = move || {
        let played = playback.sowing.get()?;
        let shown = playback.shown.read();
        Some(match skipped_from.get().filter(|&chosen| chosen <= shown.pits().len()) {
            Some(chosen) => play::skipped(&shown, chosen),
            None => play::sowing(&seats.read().players, &played),
        })
    };
    view! {
        <p class="sowing" aria-hidden="true">
            {sowing}
        </p>
        <p class="status" role="status">
            <span class="report">{move || report.get()}</span>
            <strong>{move || standing.get()}</strong>
        </p>
    }
}
