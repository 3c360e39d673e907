//! The status line under the board, which follows the animation.

use leptos::prelude::*;
use mancala::words::play;

use super::board::Seats;
use crate::state::Playback;

/// A line that describes the last move and says whose turn it is. Its live region is empty during
/// an animation, so that screen readers announce each move once, when it is complete.
#[component]
pub(super) fn StatusLine(
    playback: Playback,
    seats: Signal<Seats>,
    skipped_from: MaybeProp<usize>,
    status: MaybeProp<String>,
    /// Whether the board shows pit numbers. If not, only screen readers get the text that has them.
    names_pits: Signal<bool>,
) -> impl IntoView {
    let is_still = move || playback.sowing.read().is_none();
    let report = Memo::new(move |_| {
        let shown = playback.shown.read();
        let latest = match skipped_from.get().filter(|&chosen| chosen < shown.pits().len()) {
            Some(chosen) => Some(play::skipped(&shown, chosen)),
            None => play::latest(&seats.read().players, &shown),
        };
        latest.filter(|_| is_still()).map(|words| words + " ").unwrap_or_default()
    });
    let turn_or_result = Memo::new(move |_| {
        let position = Some(playback.shown.read().position()).filter(|_| is_still());
        let turn_or_result =
            |it| status.get().unwrap_or_else(|| play::turn_or_result(&seats.read().players, &it));
        position.map(turn_or_result).unwrap_or_default()
    });
    let sowing = move || {
        let played = playback.sowing.get()?;
        let shown = playback.shown.read();
        Some(match skipped_from.get().filter(|&chosen| chosen <= shown.pits().len()) {
            Some(chosen) => play::skipped(&shown, chosen),
            None if names_pits.get() => play::sowing(&seats.read().players, &played),
            None => play::sowing_in_brief(&played, playback.flourish.get()).to_owned(),
        })
    };
    let brief = move || {
        let is_wanted = is_still() && !names_pits.get();
        is_wanted.then(|| play::latest_in_brief(&seats.read().players, &playback.shown.read()))?
    };
    view! {
        <p class="sowing" aria-hidden="true">
            {sowing}
        </p>
        <p class="status" role="status">
            <span class="report" class:unseen=move || !names_pits.get()>
                {move || report.get()}
            </span>
            <strong>{move || turn_or_result.get()}</strong>
        </p>
        <p class="brief" aria-hidden="true">
            {brief}
        </p>
    }
}
