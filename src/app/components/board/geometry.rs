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
//! `board.css` stretches the board across its rows, by 0.755 to 1.25 times, to fit the available
//! space, and the pits are then ovals. A wide board is 0.62 times as tall, and has round bowls.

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
    (27, -19),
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

/// The same for a round bowl: three seeds in the middle, and nine around them.
const BOWL_SEED_OFFSETS: [Coordinates; SEEDS_DRAWN] = [
    (12, 5),
    (-9, 14),
    (-3, -20),
    (8, 50),
    (-31, -14),
    (23, -37),
    (27, 30),
    (-29, 22),
    (3, -52),
    (-14, 47),
    (-19, -43),
    (32, -5),
];

/// Where seeds lie across a store, in rows of two and three, and the row of each.
const STORE_PATTERN: [Coordinates; 5] = [(-15, 0), (16, 0), (1, 1), (-27, 1), (27, 1)];
const STORE_ROW_SPACING: i32 = 27;
/// How many seeds cover the floor of a store. Further seeds are drawn on top of them.
const SEEDS_PER_LAYER: i32 = 32;

/// The distance of the sowing hand from the ridge, towards the row that it is sowing.
const HAND_OFFSET: i32 = 30;

/// The shape of a board's pits. The stylesheet chooses it by the room that the board has, so each
/// seed is given its position in both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hollows {
    Oval,
    Round,
}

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

    /// Returns the point on the ridge that is level with a hole, as CSS custom properties.
    pub(super) fn ridge_style(self, hole: Option<Hole>, near: Side) -> String {
        let (x, y) = self.rotate((hole.map_or(0, |hole| centre(hole, near).0), 0));
        format!("--x:{x};--y:{y}")
    }

    /// Returns a seed's centre, in thousandths of the board's width and height.
    pub(super) fn seed_position(self, place: Place, near: Side, hollows: Hollows) -> Coordinates {
        let Place { hole, slot, is_held } = place;
        let (along, across) = centre(hole, near);
        let offset = match hole {
            _ if is_held => {
                let (x, y) = offset_in_hand(slot, hollows);
                (x, y - across + across.signum() * HAND_OFFSET)
            }
            Hole::Pit(..) => offset_in_pit(slot, hole, hollows),
            Hole::Store(side) => {
                let (x, y) = offset_in_store(slot, hollows);
                if side == near { (x, y) } else { (-x, -y) }
            }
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
fn offset_in_pit(slot: u8, pit: Hole, hollows: Hollows) -> Coordinates {
    let slot = usize::from(slot) % SEEDS_DRAWN;
    let variation = pit.index();
    let (x, y) = match (hollows, slot) {
        (Hollows::Round, _) => BOWL_SEED_OFFSETS[slot],
        (Hollows::Oval, 1..=RING_SEEDS) => PIT_SEED_OFFSETS[1 + (slot + variation) % RING_SEEDS],
        (Hollows::Oval, _) => PIT_SEED_OFFSETS[slot],
    };
    let sign = |bit| if variation & bit == 0 { 1 } else { -1 };
    (sign(1) * x, sign(2) * y)
}

/// Returns a seed's offset in the hand, which holds its seeds as a bowl does, in layers.
fn offset_in_hand(slot: u8, hollows: Hollows) -> Coordinates {
    let (x, y) = BOWL_SEED_OFFSETS[usize::from(slot) % SEEDS_DRAWN];
    let sign = if (usize::from(slot) / SEEDS_DRAWN).is_multiple_of(2) { 1 } else { -1 };
    match hollows {
        Hollows::Oval => (sign * x * 3 / 2, sign * y * 3 / 4),
        Hollows::Round => (sign * x * 5 / 4, sign * y * 5 / 4),
    }
}

/// Returns a seed's offset in the near store, which fills from its owner's end.
fn offset_in_store(slot: u8, hollows: Hollows) -> Coordinates {
    let (layer, place) = (i32::from(slot) / SEEDS_PER_LAYER, i32::from(slot) % SEEDS_PER_LAYER);
    let (x, row) = STORE_PATTERN[place as usize % STORE_PATTERN.len()];
    let row = row + 2 * (place / STORE_PATTERN.len() as i32);
    // Without a small shift for each seed, the rows would look machine-packed.
    let shift = place * 7 % 9 - 4;
    let (first_row, x) = match hollows {
        Hollows::Oval => (176, x),
        Hollows::Round => (150, x * 7 / 8),
    };
    (x - layer * x / 3 + shift / 2, first_row - STORE_ROW_SPACING * row - 14 * layer + shift)
}
