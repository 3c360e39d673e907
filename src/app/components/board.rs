//! The one board, for play, replay, lessons, puzzles and analysis. It is told the legal moves.

use leptos::prelude::*;
use mancala::{
    coach::analysis::Value,
    game::{narration::Cast, scene::last_turn},
    rules::{self, Hole, Move, Side},
};

use super::{
    holes::{Pit, Store},
    seeds::Seeds,
};
use crate::{
    platform::keys,
    reactive::{live, memo},
    state::{App, Playback},
};

/// Who sits where.
#[derive(Clone, PartialEq)]
pub struct Seats {
    pub cast: Cast,
    /// The side that is drawn at the bottom.
    pub near: Side,
}

/// What the board offers the side to move.
#[derive(Clone, Default, PartialEq)]
pub struct Offer {
    pub moves: Vec<Move>,
    pub suggested: Option<rules::Pit>,
    pub margins: [Option<Value>; 6],
}

impl Offer {
    pub fn of(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    pub fn from(&self, hole: Hole) -> Option<Move> {
        self.moves.iter().copied().find(|it| Hole::Pit(it.side, it.pit) == hole)
    }
}

/// What a board shares with its holes and seeds.
#[derive(Clone, Copy)]
pub(super) struct BoardState {
    pub playback: Playback,
    pub seats: Memo<Seats>,
    pub offer: Memo<Offer>,
    /// The pit under the pointer, the focus or a held finger.
    pub pointed: RwSignal<Option<Hole>>,
    pub preview: Memo<Option<Move>>,
    /// The pits of the latest turn, in the order played.
    pub marked: Memo<Vec<Hole>>,
    pub on_play: Callback<rules::Pit>,
}

#[component]
pub fn Board(
    playback: Playback,
    seats: Memo<Seats>,
    offer: Memo<Offer>,
    on_play: Callback<rules::Pit>,
    /// One of several on its page, which takes no keys.
    #[prop(optional)]
    is_diagram: bool,
    /// Drawn over the board.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let app = App::get();
    let pointed = RwSignal::new(None);
    let preview =
        memo(move || offer.read().from(pointed.get()?).filter(|_| app.settings().preview));
    let marked = memo(move || {
        let turn = last_turn(&playback.shown.read()).into_iter().chain(playback.sowing.get());
        let mut turn: Vec<Move> = turn.collect();
        let mover = turn.last().map(|played| played.side);
        turn.retain(|played| Some(played.side) == mover);
        turn.iter().map(|played| Hole::Pit(played.side, played.pit)).collect()
    });
    let board = BoardState { playback, seats, offer, pointed, preview, marked, on_play };

    if !is_diagram {
        keys::on_key(move |key| {
            let offered =
                offer.get_untracked().moves.into_iter().find(|it| it.pit.to_string() == key);
            if let Some(offered) = offered {
                on_play.run(offered.pit);
            } else if key == "b" {
                let Seats { cast, near } = seats.get_untracked();
                app.say(cast.read_out(&playback.game.read_untracked().position(), near));
            }
            offered.is_some() || key == "b"
        });
    }

    // The near side comes first, so that Tab reaches the player's own pits at once.
    let first = 7 * seats.read_untracked().near as usize;
    let holes = Hole::all().chain(Hole::all()).skip(first).take(14).map(|hole| match hole {
        Hole::Pit(side, pit) => view! { <Pit board side pit /> }.into_any(),
        Hole::Store(side) => view! { <Store board side /> }.into_any(),
    });
    let carve = |hole| view! { <i prop:style=coordinates(hole, Side::South)></i> };
    view! {
        <div
            class="board"
            role="group"
            aria-label="Board"
            data-position=live(move || playback.game.read().position().to_string())
            data-moves=live(move || playback.game.read().notation())
            data-idle=live(move || playback.is_idle.get().to_string())
            prop:style=live(move || format!("--beat:{}ms", app.settings().speed.beat()))
        >
            <div class="wood">{Hole::all().map(carve).collect_view()}</div>
            <div>{holes.collect_view()}</div>
            <Seeds board />
            {children.map(|children| children())}
        </div>
    }
}

/// Where a hole is drawn, as the custom properties that `board.css` turns into lengths.
pub(super) fn coordinates(hole: Hole, near: Side) -> String {
    let (side, column, end, row) = match hole {
        Hole::Pit(side, pit) => (side, 2 * pit.index() as i32 - 5, 0, 1),
        Hole::Store(side) => (side, 0, 1, 0),
    };
    let turn = if side == near { 1 } else { -1 };
    format!("--column:{};--end:{};--row:{}", column * turn, end * turn, row * turn)
}
