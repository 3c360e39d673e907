//! Where the holes and the seeds are drawn, from the middle of the board. Two pits are 100 apart.
//!
//! ```text
//!       counts
//!   ( ) o o o o o o ( )     Upright is the same board, turned so that
//!   ( )    ridge    ( )     the near store is at the bottom.
//!   ( ) o o o o o o ( )
//!       counts
//! ```
//!
//! `board.css` stretches it across the rows, from 0.755 to 1.1 times, to suit the room that it has.

use mancala::{
    game::scene::Place,
    rules::{Hole, Side},
};

/// Along the rows, then across them. Once turned to its shape, right and then down.
pub(super) type Coordinates = (i32, i32);

const BOARD: Coordinates = (824, 540);
const PIT: Coordinates = (88, 186);
const STORE: Coordinates = (90, 416);
const ROW_AT: i32 = 115;
const STORE_AT: i32 = 351;

/// In one pit.
pub const SEEDS_DRAWN: usize = 12;

/// A pit's dozen, no two of which overlap at any stretch. One is in the middle, and six ring it.
const IN_A_PIT: [Coordinates; SEEDS_DRAWN] = [
    (3, 1),
    (-25, -15),
    (0, 38),
    (28, -18),
    (-27, 21),
    (0, -35),
    (27, 22),
    (-26, -54),
    (20, 63),
    (25, -55),
    (-20, 63),
    (-1, -74),
];
const IN_THE_RING: usize = 6;

/// How many seeds cover the floor of a store. Later ones heap on top.
const LAYER: i32 = 27;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Across,
    Upright,
}

impl Shape {
    pub fn word(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Upright => "upright",
        }
    }

    fn size(self, (along, across): Coordinates) -> Coordinates {
        if self == Self::Upright { (across, along) } else { (along, across) }
    }

    pub(super) fn turn(self, (along, across): Coordinates) -> Coordinates {
        if self == Self::Upright { (-across, along) } else { (along, across) }
    }

    /// The board's size, as custom properties.
    pub fn size_style(self) -> String {
        let (width, height) = self.size(BOARD);
        format!("--board-width:{width};--board-height:{height}")
    }

    /// The board as an SVG's view box, with its middle at the origin.
    pub(super) fn view_box(self) -> String {
        let (width, height) = self.size(BOARD);
        format!("{} {} {width} {height}", -width / 2, -height / 2)
    }

    /// A hole's box, as the custom properties that `board.css` turns into lengths.
    pub fn style(self, hole: Hole, near: Side) -> String {
        let (x, y) = self.turn(centre(hole, near));
        let (width, height) = self.size(if matches!(hole, Hole::Store(_)) { STORE } else { PIT });
        format!("--x:{x};--y:{y};--width:{width};--height:{height}")
    }

    /// A seed's centre, in thousandths of the board's width and height.
    pub fn spot(self, Place { hole, slot, is_held }: Place, near: Side) -> Coordinates {
        let (along, across) = centre(hole, near);
        let offset = match hole {
            _ if is_held => in_a_heap(slot, 7),
            Hole::Pit(..) => in_a_pit(slot, hole),
            Hole::Store(_) => in_a_heap(slot, 13),
        };
        self.turn((1000 * (along + offset.0) / BOARD.0, 1000 * (across + offset.1) / BOARD.1))
    }
}

pub(super) fn centre(hole: Hole, near: Side) -> Coordinates {
    let (side, along, across) = match hole {
        Hole::Pit(side, pit) => (side, 100 * pit.index() as i32 - 250, ROW_AT),
        Hole::Store(side) => (side, STORE_AT, 0),
    };
    if side == near { (along, across) } else { (-along, -across) }
}

/// A pit draws its first dozen seeds.
pub fn is_drawn(place: Place) -> bool {
    place.is_held || matches!(place.hole, Hole::Store(_)) || usize::from(place.slot) < SEEDS_DRAWN
}

/// Each pit fills in its own order, and is mirrored, so that no two neighbours look alike.
fn in_a_pit(slot: u8, pit: Hole) -> Coordinates {
    let slot = usize::from(slot) % SEEDS_DRAWN;
    let look = pit.index();
    let place =
        if (1..=IN_THE_RING).contains(&slot) { 1 + (slot + look) % IN_THE_RING } else { slot };
    let sign = |bit| if look & bit == 0 { 1 } else { -1 };
    (sign(1) * IN_A_PIT[place].0, sign(2) * IN_A_PIT[place].1)
}

/// Outwards from the middle, `spacing` apart. Golden-ratio steps keep the seeds out of rows.
fn in_a_heap(slot: u8, spacing: i32) -> Coordinates {
    let layer = i32::from(slot) / LAYER;
    let place = i32::from(slot) % LAYER;
    let rank = if place % 2 == 0 { place / 2 } else { -(place + 1) / 2 };
    let aside = (382 * rank + 500 + 450 * layer).rem_euclid(1000) - 500;
    (54 * aside / 1000, rank * (spacing - 2 * layer))
}
