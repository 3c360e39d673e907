//! The endgame table: what the mover can gain in every position with few seeds in play.
//!
//! It is built one seed count at a time, by value iteration. A capture leads to a smaller count,
//! which is finished already. Other moves go round in cycles, and a repetition's result depends on
//! the earlier moves, so the table cannot hold one exact value. It holds proven bounds, which do not
//! rely on any repetition, and an estimate, which counts every cycle as an even split.

use super::{
    moves::{playable, sow},
    score::{SEED, net_gain},
};
use crate::engine::{
    pits::{Pits, row_total},
    tables::rank::{row_place, rows_holding, rows_of},
};

/// What the table knows about a position. Gains are the mover's net gain, in whole seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The mover can force this gain without a position coming twice.
    pub least: i8,
    /// The opponent can hold the mover to this gain in the same way.
    pub most: i8,
    /// The gain if every repetition splits the remaining seeds evenly.
    pub likely: i8,
    /// The moves until the next capture, or the end, for the side that is likely to gain.
    pub distance: u8,
}

impl Entry {
    const NO_MOVE: Self = Self { least: i8::MIN, most: i8::MIN, likely: i8::MIN, distance: 0 };

    /// The likely gain as a score. A side that gains hurries, and a side that loses delays.
    #[inline(always)]
    pub(super) fn score(self) -> i32 {
        i32::from(self.likely) * SEED - i32::from(self.likely.signum()) * i32::from(self.distance)
    }

    /// The entry as the previous mover sees it, whose move gained `gain`.
    #[inline(always)]
    fn before_move(self, gain: i8) -> Self {
        Self {
            least: gain - self.most,
            most: gain - self.least,
            likely: gain - self.likely,
            distance: self.distance.saturating_add(1),
        }
    }

    /// Combines two moves.
    #[inline(always)]
    fn best_of(self, other: Self) -> Self {
        let best = if other.score() > self.score() { other } else { self };
        Self { least: self.least.max(other.least), most: self.most.max(other.most), ..best }
    }
}

/// The entries of all the positions with one number of seeds.
struct Layer {
    /// Where the positions begin in which the mover's row holds each number of seeds.
    starts: Vec<usize>,
    entries: Vec<Entry>,
}

impl Layer {
    #[inline(always)]
    fn index(&self, pits: Pits) -> usize {
        let start = self.starts[row_total(pits.own) as usize];
        let other_rows = rows_holding(row_total(pits.other) as usize);
        start + row_place(pits.own) * other_rows + row_place(pits.other)
    }
}

/// A position whose entry can still change.
struct Unsettled {
    index: u32,
    /// The best of the moves that capture or end the game.
    exit: Entry,
    /// The number of other moves. Their positions are listed apart, in the same order.
    quiet_moves: u8,
}

/// The table, for every number of seeds up to [`Endgames::seeds`].
pub struct Endgames {
    layers: Vec<Layer>,
}

impl Endgames {
    pub fn build(seeds: u8) -> Self {
        let mut table = Self { layers: Vec::new() };
        for seeds in 0..=seeds {
            table.layers.push(table.build_layer(seeds.into()));
        }
        table
    }

    /// The most seeds in play that the table covers.
    #[inline(always)]
    pub fn seeds(&self) -> i32 {
        self.layers.len() as i32 - 1
    }

    /// Returns `None` if the table does not cover `seeds`, which must be [`Pits::seeds`].
    #[inline(always)]
    pub fn get(&self, pits: Pits, seeds: i32) -> Option<Entry> {
        self.layers.get(seeds as usize).map(|layer| layer.entries[layer.index(pits)])
    }

    fn build_layer(&self, seeds: usize) -> Layer {
        let mut layer = Layer { starts: Vec::new(), entries: Vec::new() };
        let unknown = Entry { least: -(seeds as i8), most: seeds as i8, likely: 0, distance: 0 };
        for own in 0..=seeds {
            layer.starts.push(layer.entries.len());
            let positions = rows_holding(own) * rows_holding(seeds - own);
            layer.entries.resize(layer.entries.len() + positions, unknown);
        }

        let (mut unsettled, mut successors) = (Vec::new(), Vec::new());
        for (index, pits) in (0..).zip(positions_of(seeds)) {
            let mut position = Unsettled { index, exit: Entry::NO_MOVE, quiet_moves: 0 };
            for step in playable(pits).map(|pit| sow(pits, pit, seeds as i32)) {
                if let Some(next) = self.get(step.pits, step.seeds) {
                    let gain = net_gain(&step, seeds as i32) as i8;
                    position.exit =
                        position.exit.best_of(Entry { distance: 0, ..next }.before_move(gain));
                } else {
                    successors.push(layer.index(step.pits) as u32);
                    position.quiet_moves += 1;
                }
            }
            // A board without a legal move is the end of a game, which the table is never asked for.
            if playable(pits).next().is_some() {
                unsettled.push(position);
            }
        }
        while refine(&mut layer.entries, &mut unsettled, &mut successors) {}
        layer
    }
}

/// Every position with this many seeds, in the order of [`Layer::index`].
fn positions_of(seeds: usize) -> impl Iterator<Item = Pits> {
    (0..=seeds).flat_map(move |own_seeds| {
        let others = rows_of(seeds - own_seeds);
        let with_others =
            move |own| others.clone().into_iter().map(move |other| Pits { own, other });
        rows_of(own_seeds).into_iter().flat_map(with_others)
    })
}

/// Updates each unsettled entry from its moves, and drops those whose bounds have met. Returns
/// whether any entry changed.
fn refine(entries: &mut [Entry], unsettled: &mut Vec<Unsettled>, successors: &mut [u32]) -> bool {
    let (mut read, mut kept, mut has_changed) = (0, 0, false);
    unsettled.retain(|position| {
        let moves = read..read + usize::from(position.quiet_moves);
        read = moves.end;
        let after = successors[moves.clone()].iter().map(|&next| entries[next as usize]);
        let mut best = after.fold(position.exit, |best, next| best.best_of(next.before_move(0)));
        let entry = &mut entries[position.index as usize];
        // Round a cycle a distance would grow without end, so it is set only when the gain changes.
        if best.likely == entry.likely {
            best.distance = entry.distance;
        }
        has_changed |= best != *entry;
        *entry = best;
        if best.least < best.most {
            successors.copy_within(moves.clone(), kept);
            kept += moves.len();
        }
        best.least < best.most
    });
    has_changed
}
