//! Tests whether a person could find a move by counting the stores a few turns ahead. Puzzles and
//! practice use only moves that pass this test.

use std::cell::Cell;

use crate::{
    coach::contrast::COUNTABLE_TURNS,
    rules::{Move, Pit, Variant},
};

/// With at most this many seeds in play, a solution must run to the end of the game.
pub(super) const SHORT_ENDING_SEEDS: u8 = 12;
pub(super) const MAX_SOLUTION_MOVES: usize = 9;
/// A solution that counting cannot find at this depth is too hard for a person to see.
const MAX_DEPTH: u32 = 9;
/// The node limit for the test during a review, where the player is waiting. No person could count
/// this many moves anyway.
const REVIEW_NODE_LIMIT: u64 = 400_000;

/// A plain alpha-beta search whose only evaluation is the store lead. It models a person counting.
pub(super) struct CountingSearch {
    variant: Variant,
    nodes_left: Cell<u64>,
}

/// The numbers of moves after which a solution may stop. A short ending must reach the end of the
/// game. Any other solution stops after the player's first or second turn.
pub(super) fn solution_lengths(line: &[Move]) -> Vec<usize> {
    let line = &line[..line.len().min(MAX_SOLUTION_MOVES)];
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return Vec::new() };
    if first.before.seeds_in_play() <= SHORT_ENDING_SEEDS {
        return last.after.is_over().then_some(line.len()).into_iter().collect();
    }
    let ends = (1..).zip(line).filter(|(_, it)| it.side == first.side && !it.goes_again());
    ends.map(|(length, _)| length).take(2).collect()
}

/// The test for practice, where the player has to find only the first move of `line`, and any of
/// `best_pits` is accepted.
pub(super) fn can_be_found_by_counting(line: &[Move], best_pits: &[Pit], variant: Variant) -> bool {
    let counting = CountingSearch { variant, nodes_left: Cell::new(REVIEW_NODE_LIMIT) };
    solution_lengths(line).into_iter().any(|length| {
        let solution = &line[..length];
        counting.distinguishes(solution, best_pits, 2)
            && counting.depth_to_find(solution, best_pits).is_some()
            && counting.nodes_left.get() > 0
    })
}

impl CountingSearch {
    pub(super) fn unlimited(variant: Variant) -> Self {
        Self { variant, nodes_left: Cell::new(u64::MAX) }
    }

    /// Whether counting distinguishes the first move of `solution` from every move outside
    /// `best_pits`. A solution that ends the game passes if it is short enough to count. Any other
    /// must lead by `min_advantage` more seeds after the opponent's next reply.
    pub(super) fn distinguishes(
        &self,
        solution: &[Move],
        best_pits: &[Pit],
        min_advantage: i32,
    ) -> bool {
        let by_turn = |played: &Move| u32::from(!played.goes_again());
        let turns: u32 = solution.iter().map(by_turn).sum();
        if solution.last().is_some_and(|last| last.after.is_over()) {
            return turns as usize <= COUNTABLE_TURNS;
        }
        self.advantage(&solution[0], best_pits, turns + 1, by_turn) >= min_advantage
    }

    /// The lowest depth at which counting prefers the first move of `solution` to every move
    /// outside `best_pits`. The preference must also hold one move deeper, and at every depth up to
    /// the end of the solution and one reply.
    pub(super) fn depth_to_find(&self, solution: &[Move], best_pits: &[Pit]) -> Option<u32> {
        let is_preferred = |depth| self.advantage(&solution[0], best_pits, depth, |_| 1) > 0;
        (1..=MAX_DEPTH)
            .find(|&depth| (depth..=depth.max(solution.len() as u32) + 1).all(is_preferred))
    }

    /// The store lead after `played`, minus the lead after the best move outside `best_pits`.
    fn advantage(
        &self,
        played: &Move,
        best_pits: &[Pit],
        depth: u32,
        cost: fn(&Move) -> u32,
    ) -> i32 {
        let lead = |played: &Move| self.lead_after(played, depth, cost, (-100, 100));
        let moves = played.before.moves_by(self.variant);
        let others =
            moves.filter(|other| other.pit != played.pit && !best_pits.contains(&other.pit));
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
        self.nodes_left.set(self.nodes_left.get().saturating_sub(1));
        if depth == 0 || played.after.is_over() || self.nodes_left.get() == 0 {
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
