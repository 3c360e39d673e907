//! Floors: lower bounds on a player's share that depend only on that player's own row.
//!
//! Most of a proof is spent in positions where one side needs only a few more seeds. A floor often
//! shows that it gets them, without any search.
//!
//! Floors come from solving a simpler game on one row, against an opponent who is stronger than any
//! real one. Between two of the owner's turns, this opponent may add a seed to each of the first
//! few pits as often as it likes, and then empty any one pit. Real sowing cannot do more to a row,
//! even when the owner's seeds go round the board. Without captures, the opponent empties no pit.
//! In avalanche it could empty any number of pits, so every floor is zero.

use wide::{i16x8, u8x16};

use crate::{
    engine::pits::{SowingDelta, filled, first_pits, without},
    rules::Variant,
};

/// Each pit's count is capped at the fewest seeds that pass the store, which is safe because the
/// opponent could add the rest. That leaves few enough rows to list them all.
const MOST: [i16; 8] = [7, 6, 5, 4, 3, 2, 0, 0];
const PLACE_VALUES: [i16; 8] = [2520, 360, 60, 12, 3, 1, 0, 0];
const ROWS: usize = 8 * 2520;

/// The fewest seeds that a row's owner is sure to store, when it is to move and when it is not.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Floor {
    pub moving: u8,
    pub waiting: u8,
}

/// A table of the floor of every row.
pub(crate) struct Floors(Vec<Floor>);

#[inline(always)]
fn index_of(row: u64) -> usize {
    let counts = i16x8::from_u8x16_low(bytemuck::cast::<_, u8x16>([row, 0]));
    counts.min(MOST.into()).dot(PLACE_VALUES.into()).reduce_add() as usize
}

fn row_at(index: usize) -> u64 {
    let count = |pit: usize| index as i16 / PLACE_VALUES[pit] % (MOST[pit] + 1);
    (0..6).map(|pit| (count(pit) as u64) << (8 * pit)).sum()
}

impl Floors {
    /// Starts with every floor at zero, and looks one move further in each pass until nothing
    /// changes.
    pub(crate) fn build(variant: Variant) -> Self {
        let mut floors = Self(vec![Floor::default(); ROWS]);
        let captures = match variant {
            Variant::Standard | Variant::EmptyCapture => true,
            Variant::NoCapture => false,
            Variant::Avalanche | Variant::Oware => return floors,
        };
        let rows: Vec<u64> = (0..ROWS).map(row_at).collect();
        loop {
            let before = floors.0.clone();
            for (index, &row) in rows.iter().enumerate() {
                floors.0[index].moving = floors.after_best_move(row, captures);
            }
            // Adding seeds raises a row's index, so the higher indices are updated first.
            for (index, &row) in rows.iter().enumerate().rev() {
                floors.0[index].waiting = floors.after_worst_turn(row, captures);
            }
            if floors.0 == before {
                return floors;
            }
        }
    }

    fn after_best_move(&self, row: u64, captures: bool) -> u8 {
        let best_lower_bound = |pit: usize| {
            let delta = SowingDelta::of(row, pit);
            let left = row.wrapping_add(delta.own);
            let Floor { moving, waiting } = self.of(left);
            match usize::from(delta.last) {
                6 => 1 + moving,
                7.. => 1 + waiting,
                // The last seed either stays or is stored by a capture, so take the worse case.
                last if captures && left.to_le_bytes()[last] == 1 => {
                    waiting.min(1 + self.of(without(left, last)).waiting)
                }
                _ => waiting,
            }
        };
        filled(row).map(best_lower_bound).max().unwrap_or(0)
    }

    fn after_worst_turn(&self, row: u64, captures: bool) -> u8 {
        let fed = (1..=6).map(|count| row + first_pits(count));
        let fed = fed.filter(|&it| index_of(it) != index_of(row)).map(|it| self.of(it).waiting);
        let robbed = (0..6).filter(|_| captures).map(|pit| self.of(without(row, pit)).moving);
        fed.chain(robbed).fold(self.of(row).moving, u8::min)
    }

    #[inline(always)]
    pub(crate) fn of(&self, row: u64) -> Floor {
        self.0[index_of(row)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        pits::{Pits, row_total},
        tables::{endgames::Endgames, rank::rows_of},
    };

    #[test]
    fn no_floor_is_above_the_exact_share_of_any_position_of_up_to_18_seeds() {
        let rows: Vec<u64> = (0..=18).flat_map(rows_of).collect();
        for variant in [Variant::Standard, Variant::EmptyCapture, Variant::NoCapture] {
            let floors = Floors::build(variant);
            let endgames = Endgames::build(18, variant, 1);
            for &own_row in &rows {
                let moving = i32::from(floors.of(own_row).moving);
                let held = row_total(own_row);
                for &other_row in rows.iter().take_while(|&&it| held + row_total(it) <= 18) {
                    let share = endgames.share(Pits { own: own_row, other: other_row });
                    let left = held + row_total(other_row) - share;
                    assert!(moving <= share, "{own_row:012x} against {other_row:012x}");
                    let waiting = i32::from(floors.of(other_row).waiting);
                    assert!(waiting <= left, "{other_row:012x} waits for {own_row:012x}");
                }
            }
        }
    }

    #[test]
    fn free_turns_count_only_for_the_side_to_move() {
        // Pits 6, 5 and 6 again each store a seed and give a free turn. But an opponent who moves
        // first might capture either pit.
        let floor =
            Floors::build(Variant::Standard).of(u64::from_le_bytes([0, 0, 0, 0, 2, 1, 0, 0]));
        assert_eq!((floor.moving, floor.waiting), (3, 1));
    }
}
