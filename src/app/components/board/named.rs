//! Boards that show the players' names without a full `Stage`.

use leptos::prelude::*;
use mancala::{game::animation::Pace, rules::Game};

use super::{
    geometry::Shape,
    inputs::{BoardOptions, Seats},
    playable::Board,
};
use crate::state::Playback;

/// A frame around a board that shows each side's name beside its store.
#[component]
pub fn NamedBoard(seats: Seats, shape: Memo<Shape>, children: Children) -> impl IntoView {
    let near = seats.players.name(seats.near);
    let far = seats.players.name(!seats.near);
    view! {
        <div class="named-board" data-shape=move || shape.get().word()>
            <p class="far" aria-hidden="true">
                {far.to_owned()}
            </p>
            <div class="board-area">{children()}</div>
            <p class="near" aria-hidden="true">
                {near.to_owned()}
            </p>
        </div>
    }
}

/// A board with names that shows one position and accepts no moves.
#[component]
pub fn StaticBoard(game: Game, seats: Seats, shape: Memo<Shape>) -> impl IntoView {
    let playback = Playback::new(Memo::new(move |_| game.clone()), Pace::default().into());
    let options = Signal::derive(move || BoardOptions::plain(shape.get()));
    let spectator_seats = Seats { plays_here: Default::default(), ..seats.clone() };
    view! {
        <NamedBoard seats shape>
            <Board playback seats=spectator_seats options />
        </NamedBoard>
    }
}
