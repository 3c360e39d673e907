//! Proves bounds on a move's margin, by the full rules: stores, repetitions and all.
//!
//! Each test is a claim that one side, the *attacker*, ends with at least some number of seeds. It
//! holds if the attacker has a move, for every reply, until that is certain. The attacker may skip
//! moves and the search may give up, so a claim that is not shown proves nothing: an upper bound is
//! a claim of the other side.

use super::{
    endgames::Endgames,
    moves::{playable, repeats, sow},
    score::SEED,
    table::Table,
};
use crate::{
    engine::{
        pits::{Pits, Step, row_total},
        search::{
            network::ValueNetwork,
            nodes::OutOfNodes,
            root::{Candidate, Goal, Root},
        },
    },
    rules::{Game, oware::seeds_to_win},
};

const MAX_DEPTH: i32 = 250;
/// Each of the attacker's moves is searched this much less deeply than the one before it.
const LATE_MOVE_REDUCTION: i32 = 2;
/// A line is given up if the attacker is expected to fall short by more than its remaining depth
/// divided by this.
const DEPTH_PER_SEED: i32 = 4;
/// With at most this many seeds in play, the search can afford to try every path to a position.
const EVERY_PATH_SEEDS: i32 = 5;

/// The result of a search for a claim.
#[derive(Clone, Copy)]
struct Finding {
    holds: bool,
    /// Whether it relies on a repetition, and so on the moves that led here.
    depends_on_path: bool,
}

impl Finding {
    fn anywhere(holds: bool) -> Self {
        Self { holds, depends_on_path: false }
    }
}

/// A position in the search, from the attacker's side.
#[derive(Clone, Copy, Default)]
struct Node {
    /// From the side of the player to move.
    pits: Pits,
    seeds: i32,
    is_attackers_move: bool,
    /// The attacker's store.
    stored: i32,
    /// How many positions at the end of the line have the same seeds in play.
    quiet: usize,
}

/// A claim about a position, and how deeply it has been searched without success.
#[derive(Clone, Copy, Default)]
struct Searched {
    key: (u64, u32),
    depth: i32,
}

/// The depth that is stored for a claim that holds.
const HOLDS: i32 = i32::MAX;

/// The prover's transposition table.
///
/// It keeps only proofs that use no repetition. Such a proof could pass through a position that is
/// earlier on another path, but then the attacker could have begun the proof there. It would not
/// hold in another game, whose earlier moves are fixed, so the table is cleared for each root.
#[derive(Default)]
pub(super) struct Claims(Vec<Searched>);

impl Claims {
    fn slot(&mut self, (pits, rest): (u64, u32)) -> &mut Searched {
        let hash = (pits >> 32) as u32 ^ rest.wrapping_mul(0x9e37_79b9);
        let index = (u64::from(hash) * self.0.len() as u64) >> 32;
        &mut self.0[index as usize]
    }
}

pub(super) struct Prover<'a> {
    network: &'a ValueNetwork,
    endgames: &'a Endgames,
    claims: &'a mut Claims,
    game: &'a Game,
    /// The keys of the positions that lead to the current one, from the game and from the search.
    line: Vec<u64>,
    total_seeds: i32,
    seeds_to_win: i32,
    /// The current claim: who attacks, and the seeds that they must end with.
    is_movers_claim: bool,
    target: i32,
    pub nodes: u64,
    limit: u64,
}

impl<'a> Prover<'a> {
    pub fn new(
        network: &'a ValueNetwork,
        endgames: &'a Endgames,
        claims: &'a mut Claims,
        game: &'a Game,
        limit: u64,
    ) -> Self {
        claims.0.clear();
        claims.0.resize((limit / 2).clamp(1, 1 << 20) as usize, Searched::default());
        let position = game.position();
        let line = game.repeatable_positions().iter().chain([&position]);
        Self {
            network,
            endgames,
            claims,
            game,
            line: line.map(|it| Table::key(Pits::of(it))).collect(),
            total_seeds: position.total_seeds().into(),
            seeds_to_win: seeds_to_win(position.total_seeds()).into(),
            is_movers_claim: true,
            target: 0,
            nodes: 0,
            limit,
        }
    }

    /// Narrows the root's bounds by iterative deepening, until `goal` is reached or the nodes run out.
    pub fn prove(&mut self, root: &mut Root, goal: Goal) {
        let mut depth = 1;
        while depth <= MAX_DEPTH && !root.has_reached(goal) {
            if self.narrow(root, goal, depth).is_err() {
                return;
            }
            depth += 1 + depth / 4;
        }
    }

    /// Makes every claim that `goal` needs and that holds at this depth.
    fn narrow(&mut self, root: &mut Root, goal: Goal, depth: i32) -> Result<(), OutOfNodes> {
        for index in 0..root.candidates().len() {
            while !root.has_reached(goal) {
                let candidate = root.candidates()[index];
                let Candidate { pit, low, high, .. } = candidate;
                // Who wins is proven first, and for some goals it is all that matters.
                let results = [root.share_for(1), root.share_for(0)];
                let margins = [low + 1, high].into_iter().filter(|_| goal.needs_margins());
                let mut shares = results.into_iter().chain(margins);
                let mut test = |share| self.test(&candidate, share, depth).transpose();
                let is_open = |&share: &i32| low < share && share <= high;
                let Some(bounds) = shares.by_ref().filter(is_open).find_map(&mut test) else {
                    break;
                };
                let (low, high) = bounds?;
                root.learn_bounds(pit, low, high);
            }
        }
        Ok(())
    }

    /// Tries to show that the move gets at least `share`, or else that it does not. Returns the
    /// move's new bounds if it shows either.
    fn test(
        &mut self,
        candidate: &Candidate,
        share: i32,
        depth: i32,
    ) -> Result<Option<(i32, i32)>, OutOfNodes> {
        let seeds = i32::from(self.game.position().seeds_in_play());
        Ok(if self.claim(true, &candidate.step, share, depth)? {
            Some((share, candidate.high))
        } else if self.claim(false, &candidate.step, seeds - share + 1, depth)? {
            Some((candidate.low, share - 1))
        } else {
            None
        })
    }

    /// Whether the mover, or else the opponent, is shown to get `share` of the seeds after `step`.
    fn claim(
        &mut self,
        is_movers: bool,
        step: &Step,
        share: i32,
        depth: i32,
    ) -> Result<bool, OutOfNodes> {
        let position = self.game.position();
        let attacker = if is_movers { position.mover() } else { !position.mover() };
        let root = Node {
            pits: Pits::of(&position),
            seeds: position.seeds_in_play().into(),
            is_attackers_move: is_movers,
            stored: position.store(attacker).into(),
            quiet: self.line.len(),
        };
        (self.is_movers_claim, self.target) = (is_movers, root.stored + share);
        let next = after(&root, step);
        Ok(self.decide(&next).map_or_else(|| self.search(&next, depth), Ok)?.holds)
    }

    /// Settles the claim at a node without searching, if that is possible.
    fn decide(&mut self, node: &Node) -> Option<Finding> {
        self.nodes += 1;
        let Node { pits, seeds, stored, quiet, .. } = *node;
        if stored >= self.target || stored + seeds < self.target {
            return Some(Finding::anywhere(stored >= self.target));
        }
        let row = row_total(if node.is_attackers_move { pits.own } else { pits.other });
        let holds_if_over = stored + row >= self.target;
        if stored.max(self.total_seeds - seeds - stored) >= self.seeds_to_win {
            return Some(Finding::anywhere(holds_if_over));
        }
        if repeats(Table::key(pits), &self.line[self.line.len() - quiet..]) {
            return Some(Finding { holds: holds_if_over, depends_on_path: true });
        }
        // The table knows nothing of the path, so it counts only straight after a capture.
        (quiet == 0 && self.table_guarantee(node)? >= self.target)
            .then_some(Finding::anywhere(true))
    }

    /// The seeds that the endgame table shows the attacker to end with. The table plays on after a
    /// store has won, so it says nothing beyond that point.
    fn table_guarantee(&self, node: &Node) -> Option<i32> {
        let entry = self.endgames.get(node.pits, node.seeds)?;
        let gain = if node.is_attackers_move { entry.least } else { -entry.most };
        let total = node.stored + (node.seeds + i32::from(gain)) / 2;
        (self.total_seeds - total < self.seeds_to_win).then_some(total.min(self.seeds_to_win))
    }

    /// The seeds that the attacker is expected to end with, in units of [`SEED`].
    fn expectation(&self, node: &Node) -> i32 {
        let gain = match self.endgames.get(node.pits, node.seeds) {
            Some(entry) => entry.score(),
            None => self.network.above_half(node.pits, 2 * SEED),
        };
        node.stored * SEED
            + (node.seeds * SEED + if node.is_attackers_move { gain } else { -gain }) / 2
    }

    fn search(&mut self, node: &Node, depth: i32) -> Result<Finding, OutOfNodes> {
        let flags = i32::from(self.is_movers_claim) << 1 | i32::from(node.is_attackers_move);
        let key = (Table::key(node.pits), (flags << 16 | node.stored << 8 | self.target) as u32);
        let earlier = *self.claims.slot(key);
        if depth <= 0 || earlier.key == key && earlier.depth >= depth {
            return Ok(Finding::anywhere(earlier.key == key && earlier.depth == HOLDS));
        }
        if self.nodes >= self.limit {
            return Err(OutOfNodes);
        }
        self.line.push(key.0);
        let finding = self.try_moves(node, depth);
        self.line.pop();

        let Finding { holds, depends_on_path } = finding?;
        if !depends_on_path || !holds && node.seeds > EVERY_PATH_SEEDS {
            *self.claims.slot(key) = Searched { key, depth: if holds { HOLDS } else { depth } };
        }
        // No earlier position can come again after a capture.
        Ok(Finding { holds, depends_on_path: depends_on_path && node.quiet > 0 })
    }

    /// Looks for a move that suits the player to move: one after which the claim holds for the
    /// attacker, or one after which it is not shown for the defender.
    fn try_moves(&mut self, node: &Node, depth: i32) -> Result<Finding, OutOfNodes> {
        let wanted = node.is_attackers_move;
        let parent = Node { quiet: node.quiet + 1, ..*node };
        let mut otherwise = Finding::anywhere(!wanted);
        let (mut open, mut count) = ([(0, Node::default()); 6], 0);
        for pit in playable(node.pits) {
            let next = after(&parent, &sow(node.pits, pit, node.seeds));
            match self.decide(&next) {
                Some(finding) if finding.holds == wanted => return Ok(finding),
                Some(finding) => otherwise.depends_on_path |= finding.depends_on_path,
                None => {
                    open[count] = (self.expectation(&next), next);
                    count += 1;
                }
            }
        }
        let open = &mut open[..count];
        open.sort_unstable_by_key(|&(expected, _)| if wanted { -expected } else { expected });
        for (place, (expected, next)) in (0..).zip(open) {
            let depth = depth - 1 - if wanted { place * LATE_MOVE_REDUCTION } else { 0 };
            let shortfall = (self.target * SEED - *expected) * DEPTH_PER_SEED / SEED;
            let finding =
                self.search(next, if shortfall > depth + DEPTH_PER_SEED { 0 } else { depth })?;
            if finding.holds == wanted {
                return Ok(finding);
            }
            otherwise.depends_on_path |= finding.depends_on_path;
        }
        Ok(otherwise)
    }
}

/// The node after a move. `node.quiet` must count `node` itself.
fn after(node: &Node, step: &Step) -> Node {
    let kept_by_opponent = node.seeds - step.gain - step.seeds;
    Node {
        pits: step.pits,
        seeds: step.seeds,
        is_attackers_move: !node.is_attackers_move,
        stored: node.stored + if node.is_attackers_move { step.gain } else { kept_by_opponent },
        quiet: if step.seeds == node.seeds { node.quiet } else { 0 },
    }
}
