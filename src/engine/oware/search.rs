//! Oware's alpha-beta search. Its scores are estimates, never proofs.
//!
//! The network evaluates every position that the search reaches, and not only the leaves. That
//! orders the moves, and lets the search spend its depth on the lines that matter: a move is
//! searched less deeply the worse it looks (late move reductions), and a line stops once it is far
//! outside the window (futility pruning).

use super::{
    endgames::Endgames,
    moves::{playable, repeats, sow, steps},
    score::{SEED, UNBOUNDED, net_gain, row_lead},
    table::{Entry, Table},
};
use crate::{
    engine::{
        pits::{Pits, Step},
        search::{network::ValueNetwork, nodes::OutOfNodes},
        sort::sort_descending,
    },
    rules::Pit,
};

/// Depths are fixed-point numbers, in which this value is one move.
const PLY: i32 = 4;
const MAX_DEPTH: i32 = 62 * PLY;
/// How far a repetition is expected to take a score from the endgame table's estimate at most.
const REPETITION_MARGIN: i32 = 4 * SEED;
/// The nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// Returns the futility margin: how far a search to `depth` is expected to change a score at most.
#[inline(always)]
fn futility_margin(depth: i32) -> i32 {
    SEED * 5 / 32 + SEED * 3 / 32 * depth / PLY
}

/// Returns how much less deeply a move after the first is searched, when it seems to fall short of
/// the best so far by `shortfall`.
#[inline(always)]
fn reduction(shortfall: i32) -> i32 {
    (PLY / 2 + shortfall.max(0) / (SEED * 3 / 32)).min(4 * PLY)
}

/// When a search must stop.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub nodes: u64,
    pub is_out_of_time: &'a dyn Fn() -> bool,
}

impl Limit<'_> {
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, is_out_of_time: &|| false }
    }
}

/// A move at the root, with the mover's score after it.
#[derive(Clone, Copy, Debug)]
pub struct ScoredMove {
    pub pit: Pit,
    pub step: Step,
    pub score: i32,
}

/// A position that a move leads to.
#[derive(Clone, Copy, Default)]
struct Child {
    pit: u8,
    step: Step,
    key: u64,
    /// The net gain of the move itself.
    gain: i32,
    /// The table's entry, or a new one with the network's evaluation.
    entry: Entry,
    /// The mover's score, as far as it is known before the move is searched.
    guess: i32,
    /// Whether `guess` needs no search, as after a repetition.
    is_final: bool,
}

pub struct Search<'a> {
    network: &'a ValueNetwork,
    endgames: &'a Endgames,
    table: &'a mut Table,
    /// The keys of the positions that lead to the current one, from the game and from the search.
    line: Vec<u64>,
    limit: Limit<'a>,
    /// The positions reached so far.
    pub nodes: u64,
    next_check: u64,
}

impl<'a> Search<'a> {
    /// `earlier` are the positions that would end the game by coming again, oldest first.
    pub(super) fn new(
        network: &'a ValueNetwork,
        endgames: &'a Endgames,
        table: &'a mut Table,
        earlier: impl Iterator<Item = Pits>,
        limit: Limit<'a>,
    ) -> Self {
        let line = earlier.map(Table::key).collect();
        Self { network, endgames, table, line, limit, nodes: 0, next_check: 0 }
    }

    /// Scores the moves, best first, by iterative deepening. A move that is more than `slack` below
    /// the best gets only an upper bound.
    pub(super) fn rank(&mut self, pits: Pits, slack: i32) -> Vec<ScoredMove> {
        let (seeds, quiet) = (pits.seeds(), self.line.len() + 1);
        self.line.push(Table::key(pits));
        let mut moves = Vec::from_iter(steps(pits).map(|(pit, step)| ScoredMove {
            pit,
            step,
            score: self.child(pit.index(), step, seeds, quiet).guess,
        }));
        sort_descending(&mut moves, |it| it.score);
        for depth in (PLY..=MAX_DEPTH).step_by(PLY as usize) {
            if self.deepen(&mut moves, seeds, quiet, depth, slack).is_err() {
                break;
            }
        }
        moves
    }

    /// Searches every move to `depth`. If that is cut short, `moves` keeps the previous scores,
    /// unless a new best move has been found.
    fn deepen(
        &mut self,
        moves: &mut Vec<ScoredMove>,
        seeds: i32,
        quiet: usize,
        depth: i32,
        slack: i32,
    ) -> Result<(), OutOfNodes> {
        let mut deeper = moves.clone();
        let mut best = -UNBOUNDED;
        for (index, scored) in deeper.iter_mut().enumerate() {
            let ScoredMove { pit, step, .. } = *scored;
            let child = self.child(pit.index(), step, seeds, quiet);
            let floor = (best - slack).max(-UNBOUNDED);
            let mut score = UNBOUNDED;
            if floor > -UNBOUNDED {
                score = self.follow(&child, quiet, depth, floor, floor + 1)?;
            }
            if score > floor {
                score = self.follow(&child, quiet, depth, floor, UNBOUNDED)?;
            }
            scored.score = score;
            if score > best && index > 0 && slack == 0 {
                let place = moves.iter().position(|it| it.pit == pit).expect("the same moves");
                moves[..=place].rotate_right(1);
                moves[0].score = score;
            }
            best = best.max(score);
        }
        sort_descending(&mut deeper, |it| it.score);
        *moves = deeper;
        Ok(())
    }

    /// Looks at the position after a move. `quiet` is how many positions at the end of the line
    /// have the `seeds` that were in play before the move.
    #[inline(always)]
    fn child(&mut self, pit: usize, step: Step, seeds: i32, quiet: usize) -> Child {
        self.nodes += 1;
        let gain = net_gain(&step, seeds) * SEED;
        let key = Table::key(step.pits);
        let mut child =
            Child { pit: pit as u8, step, key, gain, is_final: true, ..Child::default() };
        let is_quiet = step.seeds == seeds;
        if is_quiet && repeats(key, &self.line[self.line.len() - quiet..]) {
            return Child { guess: -row_lead(step.pits) * SEED, ..child };
        }
        let endgame = self.endgames.get(step.pits, step.seeds);
        if let Some(endgame) = endgame.filter(|_| !is_quiet) {
            return Child { guess: gain - i32::from(endgame.likely) * SEED, ..child };
        }
        child.entry = self.table.get(key).unwrap_or_else(|| {
            let entry = Entry::evaluated(match endgame {
                Some(endgame) => endgame.score(),
                None => self.evaluate(step.pits, step.seeds),
            });
            self.table.put(key, entry);
            entry
        });
        Child { guess: gain - child.entry.best_guess(), is_final: false, ..child }
    }

    #[inline(always)]
    fn evaluate(&self, pits: Pits, seeds: i32) -> i32 {
        self.network.above_half(pits, 2 * SEED).clamp(-seeds * SEED, seeds * SEED)
    }

    /// Returns the mover's score after searching `child` to `depth`. A score outside the window is
    /// only a bound.
    #[inline(always)]
    fn follow(
        &mut self,
        child: &Child,
        quiet: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfNodes> {
        if child.is_final || depth <= 0 {
            return Ok(child.guess);
        }
        let is_endgame = child.step.seeds <= self.endgames.seeds();
        let futility = futility_margin(depth) + if is_endgame { REPETITION_MARGIN } else { 0 };
        if child.guess - futility >= beta {
            return Ok(child.guess - futility);
        }
        if child.guess + futility <= alpha {
            return Ok(child.guess + futility);
        }
        let quiet = if child.step.gain == 0 { quiet } else { 0 };
        let score = self.search(child, quiet + 1, depth, child.gain - beta, child.gain - alpha)?;
        // Inside the table every line has the same gain, so a delay must cost the side that gains.
        Ok(child.gain - score + if is_endgame { score.signum() } else { 0 })
    }

    /// Returns the score of a position, from the transposition table if that settles it.
    fn search(
        &mut self,
        node: &Child,
        quiet: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfNodes> {
        let Child { key, mut entry, .. } = *node;
        let cached = i32::from(entry.score);
        if i32::from(entry.depth) >= depth
            && (entry.at_least || cached <= alpha)
            && (entry.at_most || cached >= beta)
        {
            return Ok(cached);
        }
        self.check_limit()?;
        self.line.push(key);

        let (score, pit) = self.best_move(node, quiet, depth, alpha, beta)?;
        self.line.pop();
        entry.score = score as i16;
        entry.depth = depth as u8;
        entry.at_least = score > alpha;
        entry.at_most = score < beta;
        entry.best = pit;
        self.table.put(key, entry);
        Ok(score)
    }

    /// Returns the best score and its pit, by principal variation search: after the first move, the
    /// others are tried with a null window.
    #[inline(always)]
    fn best_move(
        &mut self,
        node: &Child,
        quiet: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, u8), OutOfNodes> {
        let Child { step: Step { pits, seeds, .. }, entry, .. } = *node;
        let (mut sown, mut count) = ([(0, Step::default()); 6], 0);
        for pit in playable(pits) {
            sown[count] = (pit, sow(pits, pit, seeds));
            self.table.prefetch(Table::key(sown[count].1.pits));
            count += 1;
        }
        let mut sown = &mut sown[..count];
        let depth = depth - PLY;

        let mut best = (-UNBOUNDED, 0);
        // The best move of an earlier search often ends this one, before the others are evaluated.
        if entry.at_least
            && let Some(place) = sown.iter().position(|it| it.0 == usize::from(entry.best))
        {
            sown.swap(0, place);
            let child = self.child(sown[0].0, sown[0].1, seeds, quiet);
            best = (self.follow(&child, quiet, depth, alpha, beta)?, child.pit);
            if best.0 >= beta {
                return Ok(best);
            }
            sown = &mut sown[1..];
        }

        let enough = beta + if depth > 0 { futility_margin(depth) } else { 0 };
        let (children, count) = self.ordered_children(sown, seeds, quiet, enough);
        for child in &children[..count] {
            let floor = alpha.max(best.0);
            let mut score = UNBOUNDED;
            if best.0 > -UNBOUNDED {
                let reduced = depth - reduction(floor - child.guess);
                score = self.follow(child, quiet, reduced, floor, floor + 1)?;
            }
            if score > floor {
                score = self.follow(child, quiet, depth, floor, beta)?;
            }
            if score > best.0 {
                best = (score, child.pit);
            }
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Evaluates the moves and sorts them, best first. It stops at one whose guess is `enough` to
    /// end the search of their position, and returns how many it has evaluated.
    #[inline(always)]
    fn ordered_children(
        &mut self,
        sown: &[(usize, Step)],
        seeds: i32,
        quiet: usize,
        enough: i32,
    ) -> ([Child; 6], usize) {
        let mut children = [Child::default(); 6];
        for (count, &(pit, step)) in sown.iter().enumerate() {
            let child = self.child(pit, step, seeds, quiet);
            let mut place = count;
            while place > 0 && children[place - 1].guess < child.guess {
                children[place] = children[place - 1];
                place -= 1;
            }
            children[place] = child;
            if child.guess >= enough {
                return (children, count + 1);
            }
        }
        (children, sown.len())
    }

    #[inline(always)]
    fn check_limit(&mut self) -> Result<(), OutOfNodes> {
        if self.nodes >= self.next_check {
            if self.nodes >= self.limit.nodes || (self.limit.is_out_of_time)() {
                return Err(OutOfNodes);
            }
            self.next_check = self.limit.nodes.min(self.nodes + CLOCK_INTERVAL);
        }
        Ok(())
    }
}
