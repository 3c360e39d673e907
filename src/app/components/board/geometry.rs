//! The positions of the holes and the seeds. The origin is the centre of the board, and
//! neighbouring pits are 100 units apart.
//!
//! ```text
//!       counts
//!   ( ) o o o o o o ( )     Upright is the same board, turned so that
//!   ( )    ridge    ( )     the near store is at the bottom.
//!   ( ) o o o o o o ( )
//!       counts
//! ```
//!
//! `board.css` stretches the board across its rows, by 0.755 to 1.1 times, to fit the available
//! space.

use mancala::{
    game::scene::Place,
    rules::{Hole, Side},
};

/// A point or a size, as (along the rows, across the rows). After [`Shape::rotate`], it is (x, y)
/// on the screen.
pub(super) type Coordinates = (i32, i32);

const BOARD_SIZE: Coordinates = (824, 540);
const PIT_SIZE: Coordinates = (88, 186);
const STORE_SIZE: Coordinates = (90, 416);
/// The distances from the board's centre to the centre of a row and of a store.
const ROW_OFFSET: i32 = 115;
const STORE_OFFSET: i32 = 351;

/// The most seeds that are drawn in one pit.
pub const SEEDS_DRAWN: usize = 12;

/// The offsets of the seeds in a pit, chosen so that no two overlap however the board is stretched.
/// The first is in the middle, and the next six form a ring around it.
const PIT_SEED_OFFSETS: [Coordinates; SEEDS_DRAWN] = [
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
const RING_SEEDS: usize = 6;

/// How many seeds cover the floor of a store. Further seeds are drawn on top of them.
const SEEDS_PER_LAYER: i32 = 27;

/// The orientation of a board: with its rows horizontal (`Across`) or vertical (`Upright`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Across,
    Upright,
}

impl Shape {
    /// Returns the value of the `data-shape` attribute.
    pub fn word(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Upright => "upright",
        }
    }

    fn size(self, (along, across): Coordinates) -> Coordinates {
        if self == Self::Upright { (across, along) } else { (along, across) }
    }

    /// Converts a point on the board to screen axes.
    pub(super) fn rotate(self, (along, across): Coordinates) -> Coordinates {
        if self == Self::Upright { (-across, along) } else { (along, across) }
    }

    /// Returns the board's size as CSS custom properties.
    pub fn size_style(self) -> String {
        let (width, height) = self.size(BOARD_SIZE);
        format!("--board-width:{width};--board-height:{height}")
    }

    /// Returns the board's SVG `viewBox`, with the origin at its centre.
    pub(super) fn view_box(self) -> String {
        let (width, height) = self.size(BOARD_SIZE);
        format!("{} {} {width} {height}", -width / 2, -height / 2)
    }

    /// Returns a hole's position and size, as the custom properties that `board.css` converts to
    /// lengths.
    pub fn style(self, hole: Hole, near: Side) -> String {
        let (x, y) = self.rotate(centre(hole, near));
        let (width, height) =
            self.size(if matches!(hole, Hole::Store(_)) { STORE_SIZE } else { PIT_SIZE });
        format!("--x:{x};--y:{y};--width:{width};--height:{height}")
    }

    /// Returns a seed's centre, in thousandths of the board's width and height.
    pub fn seed_position(self, Place { hole, slot, is_held }: Place, near: Side) -> Coordinates {
        let (along, across) = centre(hole, near);
        let offset = match hole {
            _ if is_held => offset_in_heap(slot, 7),
            Hole::Pit(..) => offset_in_pit(slot, hole),
            Hole::Store(_) => offset_in_heap(slot, 13),
        };
        self.rotate((
            1000 * (along + offset.0) / BOARD_SIZE.0,
            1000 * (across + offset.1) / BOARD_SIZE.1,
        ))
    }
}

pub(super) fn centre(hole: Hole, near: Side) -> Coordinates {
    let (side, along, across) = match hole {
        Hole::Pit(side, pit) => (side, 100 * pit.index() as i32 - 250, ROW_OFFSET),
        Hole::Store(side) => (side, STORE_OFFSET, 0),
    };
    if side == near { (along, across) } else { (-along, -across) }
}

/// Whether a seed is visible. A pit shows only its first [`SEEDS_DRAWN`] seeds.
pub fn is_drawn(place: Place) -> bool {
    place.is_held || matches!(place.hole, Hole::Store(_)) || usize::from(place.slot) < SEEDS_DRAWN
}

/// Returns a seed's offset in a pit. The order and the mirroring vary from pit to pit, so that
/// neighbours look different.
fn offset_in_pit(slot: u8, pit: Hole) -> Coordinates {
    let slot = usize::from(slot) % SEEDS_DRAWN;
    let variation = pit.index();
    let place =
        if (1..=RING_SEEDS).contains(&slot) { 1 + (slot + variation) % RING_SEEDS } else { slot };
    let sign = |bit| if variation & bit == 0 { 1 } else { -1 };
    (sign(1) * PIT_SEED_OFFSETS[place].0, sign(2) * PIT_SEED_OFFSETS[place].1)
}

/// Returns a seed's offset in a store or in the sowing hand. Seeds spread outwards from the middle,
/// `spacing` apart, and golden-ratio steps to the side stop them from lining up.
fn offset_in_heap(slot: u8, spacing: i32) -> Coordinates {
    let layer = i32::from(slot) / SEEDS_PER_LAYER;
    let place = i32::from(slot) % SEEDS_PER_LAYER;
    let rank = if place % 2 == 0 { place / 2 } else { -(place + 1) / 2 };
    let sideways = (382 * rank + 500 + 450 * layer).rem_euclid(1000) - 500;
    (54 * sideways / 1000, rank * (spacing - 2 * layer))
}
