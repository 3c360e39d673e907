//! Where the holes and the seeds are drawn, in hundredths of the distance between two pits, from
//! the middle of the board.
//!
//! ```text
//!   Wide               Compact and Tall      Upright
//!     o o o o o o        o o o o o o          (   )
//!   O             O      (    ) (    )         o o    six times
//!     o o o o o o        o o o o o o          (   )
//! ```
//!
//! A phone has no room for stores beside six pits that a finger can hit, so there they lie between
//! the rows. The way round is the same.

use mancala::{
    game::scene::Place,
    rules::{Hole, Side},
};

type Point = (i32, i32);

pub const SEED: i32 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Wide,
    Compact,
    Tall,
    Upright,
}

/// Each pair is along the rows, then across them.
struct Measures {
    board: Point,
    pit: Point,
    row: i32,
    store: Point,
    store_at: i32,
}

/// Three in the middle, three in the gaps, and six that lean on those. For a pit of 100 by 100.
const IN_A_PIT: [Point; 12] = [
    (0, -18),
    (16, 9),
    (-16, 9),
    (29, -17),
    (0, 34),
    (-29, -17),
    (15, -31),
    (-34, 3),
    (20, 28),
    (-13, -32),
    (34, 5),
    (-21, 27),
];

/// How many seeds cover the floor of a store. Later ones heap on top, in smaller layers.
const LAYER: u8 = 19;

impl Shape {
    pub fn word(self) -> &'static str {
        match self {
            Self::Wide => "wide",
            Self::Compact | Self::Tall => "compact",
            Self::Upright => "upright",
        }
    }

    fn measures(self) -> Measures {
        let (board, pit, row, store, store_at) = match self {
            Self::Wide => ((890, 336), (86, 92), 70, (112, 272), 370),
            Self::Compact => ((636, 460), (86, 92), 137, (284, 116), 151),
            Self::Tall => ((636, 560), (86, 108), 172, (284, 156), 151),
            Self::Upright => ((856, 372), (88, 100), 78, (104, 300), 360),
        };
        Measures { board, pit, row, store, store_at }
    }

    /// The width and height of something that measures this much along and across the rows.
    fn sized(self, (along, across): Point) -> Point {
        if self == Self::Upright { (across, along) } else { (along, across) }
    }

    /// The board's size, as custom properties.
    pub fn size_style(self) -> String {
        let (across, down) = self.sized(self.measures().board);
        format!("--across:{across};--down:{down}")
    }

    fn hollow(self, hole: Hole) -> Point {
        let Measures { pit, store, .. } = self.measures();
        self.sized(if matches!(hole, Hole::Store(_)) { store } else { pit })
    }

    fn centre(self, hole: Hole, near: Side) -> Point {
        let Measures { row, store_at, .. } = self.measures();
        let (side, along, across) = match hole {
            Hole::Pit(side, pit) => (side, 100 * pit.index() as i32 - 250, row),
            Hole::Store(side) => (side, store_at, 0),
        };
        let (along, across) = if side == near { (along, across) } else { (-along, -across) };
        if self == Self::Upright { (-across, along) } else { (along, across) }
    }

    /// A hole's box, as the custom properties that `board.css` turns into lengths.
    pub fn style(self, hole: Hole, near: Side) -> String {
        let ((x, y), (width, height)) = (self.centre(hole, near), self.hollow(hole));
        format!("--x:{x};--y:{y};--width:{width};--height:{height}")
    }

    /// A seed's centre.
    pub fn spot(self, Place { hole, slot, is_held }: Place, near: Side) -> Point {
        let ((x, y), (width, height)) = (self.centre(hole, near), self.hollow(hole));
        let (dx, dy) = match hole {
            _ if is_held => spiral(slot, (58, 50)),
            Hole::Pit(..) => {
                // Mirrored and turned from pit to pit, so that no two neighbours look alike.
                let (dx, dy) = IN_A_PIT[usize::from(slot) % IN_A_PIT.len()];
                let look = hole.index() * 5;
                let (dx, dy) = if look & 4 == 0 { (dx, dy) } else { (dy, dx) };
                let sign = |bit| if look & bit == 0 { 1 } else { -1 };
                (sign(1) * dx * width / 100, sign(2) * dy * height / 100)
            }
            Hole::Store(side) => {
                // One end of a store is left to its name and count.
                let away = if side == near { 46 } else { -46 };
                let (dx, dy) = if width > height {
                    spiral(slot, (width / 2 - 68, height / 2 - 16))
                } else {
                    spiral(slot, (width / 2 - 16, height / 2 - 64))
                };
                if width > height { (dx + away, dy) } else { (dx, dy - away) }
            }
        };
        (x + dx, y + dy - if is_held { 24 } else { 0 })
    }
}

/// A pit draws its first dozen seeds.
pub fn is_drawn(place: Place) -> bool {
    place.is_held
        || matches!(place.hole, Hole::Store(_))
        || usize::from(place.slot) < IN_A_PIT.len()
}

/// Sunflower packing, which fills an ellipse evenly from the middle and never in rows.
fn spiral(slot: u8, (half_width, half_height): Point) -> Point {
    const GOLDEN_ANGLE: (f32, f32) = (-0.737_369, 0.675_490);
    let turn = |(x, y): (f32, f32), _| {
        (x * GOLDEN_ANGLE.0 - y * GOLDEN_ANGLE.1, x * GOLDEN_ANGLE.1 + y * GOLDEN_ANGLE.0)
    };
    let (x, y) = (0..slot).fold((1.0, 0.0), turn);
    let spread = ((f32::from(slot % LAYER) + 0.3) / f32::from(LAYER)).sqrt();
    let reach = spread * (1.0 - 0.13 * f32::from(slot / LAYER));
    ((x * reach * half_width as f32) as i32, (y * reach * half_height as f32) as i32)
}
