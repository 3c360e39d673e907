//! Tests whether a person could find a move by counting the stores a few turns ahead. Puzzles and
//! practice use only moves that pass this test.

use std::cell::Cell;

use crate::{
    coach::contrast::COUNTABLE_TURNS,
    rules::{Move, Pit, Variant},
};

/// With at most this many seeds in play, a solution must run to the end of the game.
pub(super) const ENDING_SEEDS: u8 = 12;
pub(super) const MOST_MOVES: usize = 9;
/// A solution that counting cannot find at this depth is too hard for a person to see.
const DEEPEST: u32 = 9;
/// The node limit for the test during a review, where the player is waiting. No person could count
/// this many moves anyway.
const REVIEW_MOVES: u64 = 400_000;

/// A plain alpha-beta search whose only evaluation is the store lead. It models a person counting.
pub(super) struct Counter {
    variant: Variant,
    moves_left: Cell<u64>,
}

/// The numbers of moves after which a solution may stop. A short ending must reach the end of the
/// game. Any other solution stops after the player's first or second turn.
pub(super) fn stops(line: &[Move]) -> Vec<usize> {
    let line = &line[..line.len().min(MOST_MOVES)];
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return Vec::new() };
    if first.before.seeds_in_play() <= ENDING_SEEDS {
        return last.after.is_over().then_some(line.len()).into_iter().collect();
    }
    let ends = (1..).zip(line).filter(|(_, it)| it.side == first.side && !it.goes_again());
    ends.map(|(length, _)| length).take(2).collect()
}

/// The test for practice, where the player has to find only the first move of `line`, and any of
/// `best_pits` is accepted.
pub(super) fn can_be_found(line: &[Move], equals: &[Pit], variant: Variant) -> bool {
    let counter = Counter { variant, moves_left: Cell::new(REVIEW_MOVES) };
    stops(line).into_iter().any(|length| {
        let solution = &line[..length];
        counter.shows(solution, equals, 2)
            && counter.depth_to_find(solution, equals).is_some()
            && counter.moves_left.get() > 0
    })
}

impl Counter {
    pub(super) fn unlimited(variant: Variant) -> Self {
        Self { variant, moves_left: Cell::new(u64::MAX) }
    }

    /// Whether counting distinguishes the first move of `solution` from every move outside
    /// `best_pits`. A solution that ends the game passes if it is short enough to count. Any other
    /// must lead by `min_advantage` more seeds after the opponent's next reply.
    pub(super) fn shows(&self, solution: &[Move], equals: &[Pit], clearly: i32) -> bool {
        let by_turn = |played: &Move| u32::from(!played.goes_again());
        let turns: u32 = solution.iter().map(by_turn).sum();
        if solution.last().is_some_and(|last| last.after.is_over()) {
            return turns as usize <= COUNTABLE_TURNS;
        }
        self.advantage(&solution[0], equals, turns + 1, by_turn) >= clearly
    }

    /// The lowest depth at which counting prefers the first move of `solution` to every move
    /// outside `best_pits`. The preference must also hold one move deeper, and at every depth up to
    /// the end of the solution and one reply.
    pub(super) fn depth_to_find(&self, solution: &[Move], equals: &[Pit]) -> Option<u32> {
        let is_preferred = |depth| self.advantage(&solution[0], equals, depth, |_| 1) > 0;
        (1..=DEEPEST)
            .find(|&depth| (depth..=depth.max(solution.len() as u32) + 1).all(is_preferred))
    }

    /// The store lead after `played`, minus the lead after the best move outside `best_pits`.
    fn advantage(&self, played: &Move, equals: &[Pit], depth: u32, cost: fn(&Move) -> u32) -> i32 {
        let lead = |played: &Move| self.lead_after(played, depth, cost, (-100, 100));
        let moves = played.before.moves_by(self.variant);
        let others = moves.filter(|other| other.pit != played.pit && !equals.contains(&other.pit));
        others.map(|other| lead(&other)).max().map_or(i32::MAX, |rival| lead(played) - rival)
    }

    /// The mover's store lead when `played` is searched to `depth`. Each move, including `played`,
    /// reduces the depth by its `cost`.
    fn lead_after(
        &self,
        played: &Move,
        depth: u32,
        cost: fn(&Move) -> u32,
        (low, high): (i32, i32),
    ) -> i32 {
        let depth = depth - cost(played);
        self.moves_left.set(self.moves_left.get().saturating_sub(1));
        if depth == 0 || played.after.is_over() || self.moves_left.get() == 0 {
            return played.after.lead(played.side);
        }
        let (sign, mut alpha, beta) =
            if played.goes_again() { (1, low, high) } else { (-1, -high, -low) };
        for next in played.after.moves_by(self.variant) {
            alpha = alpha.max(self.lead_after(&next, depth, cost, (alpha, beta)));
            if alpha >= beta {
                break;
            }
        }
        sign * alpha
    }
}
