//! A board's pits and stores, with their counts and the marks that explain a move.

use leptos::prelude::*;
use mancala::{
    game::preview::{Highlight, Preview},
    rules::{self, Hole, Move, Position, Side},
    say,
    words::{coach::margin, play, study},
};
use web_sys::{Element, FocusEvent, MouseEvent, PointerEvent};

use super::{
    geometry::{SEEDS_DRAWN, Shape},
    inputs::{Mark, Playable, Seats},
};
use crate::{
    platform::{
        repeats::DOUBLE_PRESS_MS,
        timer::{Timer, after_paint},
    },
    state::Playback,
};

/// A touch that is held for this long shows the move's preview instead of playing it.
const HOLD_MS: u32 = 400;

/// The signals that a board shares with its pits and stores.
#[derive(Clone, Copy)]
pub(super) struct BoardState {
    pub playback: Playback,
    pub seats: Memo<Seats>,
    pub shape: Memo<Shape>,
    pub hides_counts: Memo<bool>,
    pub playable: Memo<Playable>,
    /// The pit that is hovered, focused or held by a finger.
    pub pointed: RwSignal<Option<Hole>>,
    pub preview: Memo<Option<Preview>>,
    /// The pits that were played in the latest turn.
    pub latest_turn: Memo<Vec<Hole>>,
    /// The pit that has just been pressed, during the one frame before its move is played.
    pub pressed: RwSignal<Option<Hole>>,
    pub on_play: Option<Callback<rules::Pit>>,
}

impl BoardState {
    /// Paints the pit as pressed, and then plays the move. On a slow phone, playing the move first
    /// would delay that feedback.
    fn press(self, played: Move) {
        let Some(on_play) = self.on_play else { return };
        let hole = Hole::Pit(played.side, played.pit);
        // This clears the tag of a forbidden pit that was tapped before.
        self.pointed.set(self.pointed.get_untracked().filter(|&it| it == hole));
        if !self.playback.is_animated() {
            return on_play.run(played.pit);
        }
        self.pressed.set(Some(hole));
        after_paint(move || {
            // In the meantime the player may have left the page, or moved in another tab.
            self.pressed.try_set(None);
            if self.playable.try_with(|playable| playable.move_from(hole)).flatten() == Some(played)
            {
                on_play.run(played.pit);
            }
        });
    }

    fn count(self, hole: Hole) -> Memo<u8> {
        Memo::new(move |_| self.playback.scene.read().counts[hole.index()])
    }

    fn style(self, hole: Hole) -> String {
        self.shape.get().style(hole, self.seats.read().near)
    }

    /// Returns a hole's `data-highlight` value. A preview uses the same highlights as a real move.
    fn highlight(self, hole: Hole) -> Option<&'static str> {
        let highlight = match &*self.preview.read() {
            Some(preview) => preview.highlight(hole),
            None if self.playback.is_animated() => {
                Highlight::at(hole, self.playback.scene.read().cue?)
            }
            // With no seeds in flight to follow, a move that won something leaves its highlights.
            None => {
                self.playback.flourish.get()?;
                Preview::of(self.playback.shown.read().history().last()?).highlight(hole)
            }
        };
        highlight.map(|highlight| match highlight {
            Highlight::FreeTurn => "free-turn",
            Highlight::Capture => "capture",
            Highlight::Miss => "miss",
            Highlight::Landing => "landing",
            Highlight::Sweep => "sweep",
        })
    }

    /// Returns why a rule forbids playing this pit, while the player is pointing at it.
    fn why_not_playable(self, hole: Hole) -> Option<&'static str> {
        let Hole::Pit(side, pit) = hole else { return None };
        let next = *self.playable.read().moves.first()?;
        let is_asked = next.side == side && self.pointed.get() == Some(hole);
        play::why_not_playable(&next.before, pit).filter(|_| is_asked)
    }

    /// Returns the short label on a hole, which comes from the preview, a rule that forbids the
    /// move, the coach's mark or the animation, in that order.
    fn tag(self, hole: Hole) -> Option<String> {
        let mark = self.playable.read().mark(hole);
        if let Some(preview) = &*self.preview.read() {
            let prediction =
                play::preview_label(&preview.played).filter(|_| preview.last == Some(hole));
            return prediction.or_else(|| preview.lift_of(hole).map(play::lift));
        }
        if let Some(reason) = self.why_not_playable(hole) {
            return Some(reason.to_owned());
        }
        match mark {
            Some(Mark::Played) => Some(say!("study-played").to_owned()),
            Some(Mark::Better) => Some(say!("study-better").to_owned()),
            Some(Mark::AtRisk) => Some(play::AT_RISK.to_owned()),
            Some(Mark::Suggested) | None => {
                let (at, words) = play::event_label(self.playback.scene.read().cue?)?;
                (at == hole).then_some(words)
            }
        }
    }
}

/// Returns a hole's `data-hole` value, by which other programs find it: `s1`, `n6` or `south`.
pub(super) fn hole_id(hole: Hole) -> String {
    match hole {
        Hole::Pit(side, pit) => format!("{}{pit}", &side.word()[..1]),
        Hole::Store(side) => side.word().to_owned(),
    }
}

/// One side's store, with its count.
#[component]
pub(super) fn Store(board: BoardState, side: Side) -> impl IntoView {
    let hole = Hole::Store(side);
    let count = board.count(hole);
    view! {
        <div
            role="img"
            class="hole store"
            data-hole=hole_id(hole)
            class:far=move || board.seats.read().near != side
            class:near=move || board.seats.read().near == side
            aria-label=move || play::hole_label(&board.seats.read().players, hole, count.get())
            prop:style=move || board.style(hole)
        >
            <Markings board hole count />
        </div>
    }
}

/// The button for one pit. It previews its move on hover, on focus or on a long touch.
#[component]
pub(super) fn Pit(board: BoardState, side: Side, pit: rules::Pit) -> impl IntoView {
    let hole = Hole::Pit(side, pit);
    let count = board.count(hole);
    let legal_move = Memo::new(move |_| board.playable.read().move_from(hole));
    let is_disabled = move || legal_move.read().is_none() || board.pressed.get().is_some();
    let mark = move || board.playable.read().mark(hole);
    let margin =
        move || board.playable.read().margins[pit.index()].filter(|_| legal_move.read().is_some());
    let point = move |is_pointed: bool| {
        // Removing a focused pit fires `blur` after the board's signals have been disposed.
        if is_pointed || board.pointed.try_get_untracked() == Some(Some(hole)) {
            board.pointed.set(is_pointed.then_some(hole));
        }
    };

    let hold = Timer::new();
    let was_held = StoredValue::new(false);
    let on_down = move |event: PointerEvent| {
        was_held.set_value(false);
        if event.pointer_type() != "mouse" {
            hold.set(HOLD_MS, move || {
                point(true);
                was_held.set_value(board.preview.read_untracked().is_some());
            });
        }
    };
    let last_click = StoredValue::new(None::<(Position, f64)>);
    let on_click = move |event: MouseEvent| {
        hold.cancel();
        // A tap on a pit that cannot be played asks why, as hovering does with a mouse.
        if legal_move.read().is_none() {
            let is_forbidden = |it: &Move| play::why_not_playable(&it.before, pit).is_some();
            return point(board.playable.read().moves.first().is_some_and(is_forbidden));
        }
        let Some(played) = legal_move.get().filter(|_| !was_held.get_value()) else { return };
        // Ignore the second click of a double click, because the first may have refilled the pit.
        let is_double_click = last_click.get_value().is_some_and(|(after, time)| {
            after == played.before && event.time_stamp() - time < DOUBLE_PRESS_MS
        });
        if !is_double_click && !is_disabled() {
            last_click.set_value(Some((played.after, event.time_stamp())));
            board.press(played);
        }
    };
    let on_focus = move |event: FocusEvent| {
        if event_target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
            point(true);
        }
    };
    let description = move || {
        let is_pointed = board.pointed.get() == Some(hole);
        margin()
            .map(study::margin_for_screen_reader)
            .or_else(|| board.why_not_playable(hole).map(str::to_owned))
            .or_else(|| play::preview_label(&legal_move.get().filter(|_| is_pointed)?))
    };

    view! {
        <button
            type="button"
            class="hole pit"
            class:far=move || board.seats.read().near != side
            class:near=move || board.seats.read().near == side
            class:playable=move || legal_move.read().is_some()
            class:pressed=move || board.pressed.get() == Some(hole)
            class:played=move || board.latest_turn.read().contains(&hole)
            class:suggested=move || matches!(mark(), Some(Mark::Suggested | Mark::Better))
            class:faulted=move || mark() == Some(Mark::Played)
            class:at-risk=move || mark() == Some(Mark::AtRisk)
            tabindex=move || if board.seats.read().plays_here[side] { "0" } else { "-1" }
            aria-label=move || play::hole_label(&board.seats.read().players, hole, count.get())
            aria-disabled=move || is_disabled().to_string()
            aria-description=description
            data-hole=hole_id(hole)
            data-number=pit.to_string()
            data-margin=move || margin().map(|it| it.best_guess().to_string())
            data-exact=move || margin().map(|it| it.is_proven().to_string())
            prop:style=move || board.style(hole)
            on:click=on_click
            on:keydown=move |_| was_held.set_value(false)
            on:pointerdown=on_down
            on:pointerenter=move |event| point(event.pointer_type() == "mouse")
            on:pointerleave=move |_| {
                hold.cancel();
                point(false);
            }
            on:contextmenu=|event| event.prevent_default()
            on:focus=on_focus
            on:blur=move |_| point(false)
        >
            <span class="number" aria-hidden="true">
                {pit.to_string()}
            </span>
            <span class="margin" aria-hidden="true">
                {move || margin().map(margin::label)}
            </span>
            <Markings board hole count />
        </button>
    }
}

/// The highlight, the count and the label that both pits and stores have.
#[component]
fn Markings(board: BoardState, hole: Hole, count: Memo<u8>) -> impl IntoView {
    let gain = move || {
        let drops = board.preview.read().as_ref()?.drops[hole.index()];
        (drops > 0).then(|| format!("+{drops}"))
    };
    // The player cannot count a store, or a pit with undrawn seeds, so those always show a number.
    let is_countable =
        move || matches!(hole, Hole::Pit(..)) && usize::from(count.get()) <= SEEDS_DRAWN;
    let is_shown = move || !board.hides_counts.get() || !is_countable();
    view! {
        <span class="hollow" data-highlight=move || board.highlight(hole)></span>
        <span class="count" aria-hidden="true" data-gain=gain>
            {move || is_shown().then(|| count.get().to_string())}
        </span>
        <span class="tag" aria-hidden="true">
            {move || board.tag(hole)}
        </span>
    }
}
