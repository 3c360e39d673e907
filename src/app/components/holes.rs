//! A board's pits and stores: the hollow, its count, and the marks that explain a move.

use leptos::prelude::*;
use mancala::{
    game::narration,
    rules::{self, Event, Hole, Side},
    text,
};
use web_sys::{Element, FocusEvent, MouseEvent, PointerEvent};

use super::board::{BoardState, coordinates};
use crate::reactive::{Timer, handler, live};

/// A touch this long asks for the preview, and plays nothing.
const HOLD_MS: u32 = 400;

#[component]
pub(super) fn Store(board: BoardState, side: Side) -> impl IntoView {
    let hole = Hole::Store(side);
    view! {
        <div
            role="img"
            class=live(move || classes(board, hole))
            aria-label=live(move || label(board, hole))
            prop:style=live(move || coordinates(hole, board.seats.read().near))
        >
            {contents(board, hole)}
        </div>
    }
}

#[component]
pub(super) fn Pit(board: BoardState, side: Side, pit: rules::Pit) -> impl IntoView {
    let hole = Hole::Pit(side, pit);
    let is_playable = move || board.offer.read().from(hole).is_some();
    let margin = move || board.offer.read().margins[pit.index()].filter(|_| is_playable());
    let point = move |is_pointed: bool| {
        // Removing a pit that has the focus blurs it, after its board's signals are gone.
        if is_pointed || board.pointed.try_get_untracked() == Some(Some(hole)) {
            board.pointed.set(is_pointed.then_some(hole));
        }
    };

    let (hold, was_held) = (Timer::new(), StoredValue::new(false));
    let on_down = move |event: PointerEvent| {
        was_held.set_value(false);
        if event.pointer_type() != "mouse" {
            hold.set(HOLD_MS, move || {
                point(true);
                was_held.set_value(board.preview.read_untracked().is_some());
            });
        }
    };
    let on_click = move |event: MouseEvent| {
        hold.cancel();
        // The second click of a double click may find the pit refilled and playable again.
        let is_meant = event.detail() == 0 || event.detail() == 1 && !was_held.get_value();
        if is_meant && untrack(is_playable) {
            board.on_play.run(pit);
        }
    };
    let on_focus = move |event: FocusEvent| {
        if event_target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
            point(true);
        }
    };
    let description = move || {
        let worth = margin().map(|it| {
            format!(
                "{} {}",
                if it.exact { "Proven margin" } else { "Estimated margin" },
                text::signed(it.margin)
            )
        });
        worth.or_else(|| {
            narration::promise(
                &board.preview.get().filter(|it| Hole::Pit(it.side, it.pit) == hole)?,
            )
        })
    };
    let is_theirs = move || !board.seats.read().cast.plays_here(side);

    let on_enter = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            point(true)
        }
    };
    view! {
        <button
            type="button"
            class=live(move || classes(board, hole))
            tabindex=live(move || if is_theirs() { "-1" } else { "0" }.to_owned())
            aria-label=live(move || label(board, hole))
            aria-disabled=live(move || (!is_playable()).to_string())
            aria-description=live(description)
            data-number=pit.to_string()
            data-margin=live(move || margin().map(|it| it.margin.to_string()))
            data-exact=live(move || margin().map(|it| it.exact.to_string()))
            prop:style=live(move || coordinates(hole, board.seats.read().near))
            on:click=handler(on_click)
            on:pointerdown=handler(on_down)
            on:pointerenter=handler(on_enter)
            on:pointerleave=handler(move |_: PointerEvent| {
                hold.cancel();
                point(false);
            })
            on:contextmenu=handler(|event: MouseEvent| event.prevent_default())
            on:focus=handler(on_focus)
            on:blur=handler(move |_: FocusEvent| point(false))
        >
            {contents(board, hole)}
            <span class="margin" aria-hidden="true">
                {live(move || margin().map(narration::margin).unwrap_or_default())}
            </span>
        </button>
    }
}

fn count(board: BoardState, hole: Hole) -> u8 {
    board.playback.scene.read().counts[hole.index()]
}

fn label(board: BoardState, hole: Hole) -> String {
    board.seats.read().cast.label(hole, count(board, hole))
}

fn contents(board: BoardState, hole: Hole) -> AnyView {
    let gain = move || {
        let seeds =
            board.preview.get().map_or(0, |it| it.path().filter(|&passed| passed == hole).count());
        (seeds > 0).then(|| format!("+{seeds}"))
    };
    let number = move || count(board, hole).to_string();
    view! {
        <span class="hollow"></span>
        <span class="count" aria-hidden="true" data-gain=live(gain)>{live(number)}</span>
        <span class="tag" aria-hidden="true">{live(move || tag(board, hole).unwrap_or_default())}</span>
    }
    .into_any()
}

/// A word or two at the hole where something happens, or would.
fn tag(board: BoardState, hole: Hole) -> Option<String> {
    if let Some(previewed) = board.preview.get() {
        return narration::promise(&previewed).filter(|_| previewed.path().last() == Some(hole));
    }
    let (at, words) = match board.playback.scene.read().cue? {
        Event::FreeTurn(side) => (Hole::Store(side), "Free turn".to_owned()),
        Event::Capture { side, pit, seeds } => (Hole::Pit(side, pit), format!("Capture {seeds}")),
        Event::EmptyLanding { side, pit } => (Hole::Pit(side, pit), "No capture".to_owned()),
        Event::Sweep { side, seeds: seeds @ 1.. } => (Hole::Store(side), format!("Sweep {seeds}")),
        _ => return None,
    };
    (at == hole).then_some(words)
}

fn classes(board: BoardState, hole: Hole) -> String {
    let (Hole::Pit(owner, _) | Hole::Store(owner)) = hole;
    let offer = board.offer.read();
    let (offered, preview) = (offer.from(hole), board.preview.get());
    // The board looks the same for what a move would do as for what it does.
    let shown =
        preview.and_then(|it| it.events().find(|event| !matches!(event, Event::Sow { .. })));
    let event = match shown.or(board.playback.scene.read().cue) {
        Some(Event::FreeTurn(side)) if hole == Hole::Store(side) => "free-turn",
        Some(Event::Capture { side, pit, .. })
            if hole == Hole::Pit(side, pit) || hole == Hole::Pit(!side, pit.across()) =>
        {
            "capture"
        }
        Some(Event::EmptyLanding { side, pit }) if hole == Hole::Pit(side, pit) => "miss",
        Some(Event::Sweep { side, .. }) if side == owner && preview.is_none() => "sweep",
        _ => "",
    };
    let flags = [
        (true, if matches!(hole, Hole::Store(_)) { "store" } else { "pit" }),
        (true, if owner == board.seats.read().near { "near" } else { "far" }),
        (true, event),
        (offered.is_some(), "playable"),
        (offered.is_some_and(|it| Some(it.pit) == offer.suggested), "suggested"),
        (board.marked.read().contains(&hole), "played"),
        (preview.is_some_and(|it| it.path().last() == Some(hole)), "landing"),
    ];
    flags
        .iter()
        .filter(|(is_set, name)| *is_set && !name.is_empty())
        .fold("hole".to_owned(), |all, (_, name)| all + " " + name)
}
