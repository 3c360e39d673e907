//! The interactive board, which combines the wood, the seeds, the holes and the coach's drawing.

use leptos::prelude::*;
use mancala::{
    coach::picture::Picture,
    game::{preview::Preview, turns::last_turn},
    rules::{self, Hole, Side},
    say,
};

use super::{
    drawing::Drawing,
    flourish::FlourishLayer,
    holes::{BoardState, Pit, Store},
    inputs::{BoardOptions, Playable, Seats},
    wood::Wood,
};
use crate::state::Playback;

/// A board that shows a [`Playback`], and calls `on_play` when a playable pit is pressed.
#[component]
pub fn Board(
    playback: Playback,
    #[prop(into)] seats: Signal<Seats>,
    #[prop(into)] options: Signal<BoardOptions>,
    #[prop(into, optional)] playable: Signal<Playable>,
    #[prop(into, optional_no_strip)] on_play: Option<Callback<rules::Pit>>,
) -> impl IntoView {
    let seats = Memo::new(move |_| seats.get());
    let playable = Memo::new(move |_| playable.get());
    let shape = Memo::new(move |_| options.get().shape);
    let near = Memo::new(move |_| seats.read().near);
    let pointed = RwSignal::new(None);
    let pressed = RwSignal::new(None);
    let preview = Memo::new(move |_| {
        playable.read().move_from(pointed.get()?).filter(|_| options.get().preview).map(Preview::of)
    });
    let latest_turn = Memo::new(move |_| {
        let turn = last_turn(playback.shown.read().history().chain(playback.sowing.get()));
        turn.iter().map(|played| Hole::Pit(played.side, played.pit)).collect()
    });
    // Hide the coach's picture during an animation, which it would not match, and during a preview,
    // which it would obscure.
    let picture = Memo::new(move |_| {
        let is_still = playback.is_idle.get() && preview.read().is_none();
        let picture = playable.read().picture.clone();
        let is_of_this_board = picture.belongs_on(playback.shown.read().position());
        if is_still && is_of_this_board { picture } else { Picture::default() }
    });
    let hides_counts = Memo::new(move |_| options.get().hide_counts);
    let board = BoardState {
        playback,
        seats,
        shape,
        hides_counts,
        playable,
        pointed,
        preview,
        latest_turn,
        pressed,
        on_play,
    };

    // The near side comes first, so that Tab reaches the player's own pits at once.
    let sides = [near.get_untracked(), !near.get_untracked()];
    let side = move |side: Side| {
        let pit = move |pit: rules::Pit| view! { <Pit board side pit /> };
        view! {
            {rules::Pit::ALL.into_iter().map(pit).collect_view()}
            <Store board side />
        }
    };
    view! {
        <div
            class="board"
            class:numbered=move || options.get().pit_numbers
            class:face-to-face=move || options.get().face_to_face
            role="group"
            aria-label=say!("board")
            data-shape=move || shape.get().word()
            data-position=move || playback.game.read().position().to_string()
            data-moves=move || playback.game.read().notation()
            data-idle=move || (playback.is_idle.get() && pressed.get().is_none()).to_string()
            prop:style=move || shape.get().size_style()
        >
            <Wood shape near scene=playback.scene flight_ms=playback.flight_ms />
            <div class="holes">{sides.into_iter().map(side).collect_view()}</div>
            <Drawing shape near picture />
            <FlourishLayer board />
        </div>
    }
}
