//! Creates and grades puzzles. A listed puzzle is verified by creating it again from its position.
//!
//! In a puzzle exactly one move wins at every step, and a person must be able to see why. Either
//! the puzzle is a short ending, or each step gives a larger store lead than any other move once
//! the solution and a reply have been played.
//!
//! The grade depends on how many moves ahead a search that only counts the stores must look: 1 for
//! trivial, up to 3 for easy, 5 for medium and 9 for hard. Defence puzzles are graded by
//! [`grade_defence`] instead.

use super::{
    solve_rate::SolveRate,
    visible::{CountingSearch, MAX_SOLUTION_MOVES, SHORT_ENDING_SEEDS, solution_lengths},
};
use crate::{
    coach::{
        puzzle::{Difficulty, MIN_CAPTURE, Motif, Preparation, Puzzle, Theme},
        turn::{PileCapture, biggest_capture, rescued_seeds, turns},
    },
    engine::{Engine, search::root::Goal},
    rules::{Game, Move, Pit, Position, Side, Variant},
};

/// The smallest capture that counts as a threat. Taking a single seed from a pit is too small to
/// notice.
const MIN_THREAT: u8 = 3;

/// Creates a puzzle from a position with South to move. Returns `None` if the position does not
/// make a good one.
pub fn make(position: Position, engine: &mut Engine) -> Option<Puzzle> {
    if position.to_move() != Some(Side::South) || position.legal_moves().count() < 3 {
        return None;
    }
    let line = only_winning_line(position, engine);
    let counting = CountingSearch::unlimited(Variant::Standard);
    let lengths = solution_lengths(&Vec::from_iter(line.history()));
    let (solution, motif) = lengths.into_iter().find_map(|length| {
        let solution = line.until(length);
        let motif = Motif::of(&solution).filter(|_| shows_in_the_stores(&solution, &counting))?;
        Some((solution, motif))
    })?;

    let moves: Vec<Move> = solution.history().collect();
    if !is_obvious(motif, &moves) {
        return None;
    }
    let mut depths = steps(&moves).map(|rest| counting.depth_to_find(rest, &[]));
    let depth = depths.try_fold(1, |most, it| Some(it?.max(most)))?;
    let difficulty = match depth {
        _ if motif.theme() == Theme::Defence => grade_defence(&moves[0], depth)?,
        1 => Difficulty::Trivial,
        2..=3 => Difficulty::Easy,
        4..=5 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let root = engine.solve(position, Goal::Everything);
    let rivals = root.candidates().iter().filter(|it| it.low < root.best_lower_bound());
    let rival = rivals.max_by_key(|it| (it.low, it.pit))?;
    let exposure_of =
        |pit| position.moves_by(Variant::Standard).find(|it| it.pit == pit).map(exposure);
    // If the second-best move defends about as well, defence is not the reason why the solution
    // wins.
    if motif.theme() == Theme::Defence
        && exposure_of(rival.pit)? < exposure_of(solution.pits()[0])? + 3
    {
        return None;
    }
    let margin = root.margin(root.best_lower_bound());
    let others = position.moves_by(Variant::Standard).filter(|it| it.pit != moves[0].pit);
    if motif.theme() == Theme::Defence
        && !others.flat_map(turn_ends).all(|it| is_punished(&it, engine))
    {
        return None;
    }
    Some(Puzzle { solution, motif, difficulty, margin })
}

/// Like [`make`], but graded by how often the stand-ins solve it.
pub fn make_daily(position: Position, engine: &mut Engine) -> Option<Puzzle> {
    let puzzle = make(position, engine)?;
    Some(Puzzle { difficulty: SolveRate::of(&puzzle.solution).grade(), ..puzzle })
}

/// A cheap filter: whether `first` is likely enough to start a puzzle of this theme for the
/// position to be worth solving.
pub fn is_promising(first: &Move, theme: Theme) -> bool {
    match theme {
        Theme::Chain => turn_ends(*first).len() > 5,
        Theme::Capture => turn_ends(*first).iter().any(has_unavoidable_threat),
        Theme::Defence => is_only_defence(first),
        Theme::Ending => first.before.seeds_in_play() <= SHORT_ENDING_SEEDS + 4,
        Theme::Oware => false,
    }
}

/// Whether the sentence for this motif would really explain why the solution works.
fn is_obvious(motif: Motif, moves: &[Move]) -> bool {
    let turns = turns(moves);
    match motif {
        Motif::Rescue => is_only_defence(&moves[0]),
        Motif::Capture { capture, preparation: Preparation::Turn } => {
            let last = turns[0].last;
            threatened_pile(last.after, Side::South) == Some(capture.pile)
                && has_unavoidable_threat(last)
        }
        Motif::Sweep { is_obvious } => is_obvious,
        _ => true,
    }
}

/// The pile that `side` would take with its largest capture, if it were to move.
fn threatened_pile(position: Position, side: Side) -> Option<Pit> {
    Some(biggest_capture(&position.with_mover(side), Variant::Standard)?.pile)
}

/// The last move of every turn that begins with `first`.
fn turn_ends(first: Move) -> Vec<Move> {
    match first.goes_again() {
        true => first.after.moves_by(Variant::Standard).flat_map(turn_ends).collect(),
        false => vec![first],
    }
}

/// Whether the turn that ends with `last` allows the opponent to capture at least `least` seeds.
fn allows_capture(last: &Move, least: u8) -> bool {
    biggest_capture(&last.after, Variant::Standard).is_some_and(|it| it.seeds >= least)
}

/// Whether the turn that ends with `last` threatens a capture, and every reply still allows one.
fn has_unavoidable_threat(last: &Move) -> bool {
    let mut replies = last.after.moves_by(Variant::Standard).flat_map(turn_ends);
    threatened_pile(last.after, last.side).is_some()
        && replies.all(|it| allows_capture(&it, MIN_THREAT))
}

/// Whether `played` saves a pile, and every other turn allows a capture.
fn is_only_defence(played: &Move) -> bool {
    let others = played.before.moves_by(Variant::Standard).filter(|it| it.pit != played.pit);
    rescued_seeds(played, Variant::Standard).is_some_and(|seeds| seeds >= MIN_CAPTURE)
        && others.flat_map(turn_ends).all(|it| allows_capture(&it, MIN_THREAT))
}

/// Whether one of the best replies to the turn that ends with `last` is a capture. If none is, the
/// turn would seem to be a valid defence too, and fail only later.
fn is_punished(last: &Move, engine: &mut Engine) -> bool {
    let mut margin = |position: Position| match position.to_move() {
        Some(side) => {
            let root = engine.solve(position, Goal::Best);
            root.margin(root.best_lower_bound()) * if side == last.side { 1 } else { -1 }
        }
        None => position.lead(last.side),
    };
    let kept = margin(last.after);
    let replies = last.after.moves_by(Variant::Standard).flat_map(turn_ends);
    replies
        .filter(|it| PileCapture::of(it).is_some_and(|capture| capture.seeds >= MIN_THREAT))
        .any(|it| margin(it.after) == kept)
}

/// Grades a defence puzzle. Moving the threatened pile is the first thing that a person tries, so
/// that is at most easy, whatever the search depth. Any other defence is harder, and hardest if the
/// threat comes only after free turns.
fn grade_defence(played: &Move, depth: u32) -> Option<Difficulty> {
    let pile = threatened_pile(played.before, Side::North)?;
    let passed = played.before.with_mover(Side::North);
    let mut captures = passed.moves_by(Variant::Standard).filter_map(|it| PileCapture::of(&it));
    Some(match (played.pit == pile, depth) {
        (true, 1) => Difficulty::Trivial,
        (true, _) => Difficulty::Easy,
        (false, ..=3) if captures.any(|it| it.pile == pile) => Difficulty::Medium,
        (false, _) => Difficulty::Hard,
    })
}

/// Follows best play for as long as South has exactly one winning move.
pub(super) fn only_winning_line(position: Position, engine: &mut Engine) -> Game {
    let mut line = Game::set_up(position, engine.variant());
    while let Some(side) =
        line.position().to_move().filter(|_| line.pits().len() < MAX_SOLUTION_MOVES)
    {
        let goal = if side == Side::South { Goal::Winners } else { Goal::AllBest };
        let root = engine.solve(line.position(), goal);
        let least = if side == Side::South { root.share_for(1) } else { root.best_lower_bound() };
        let mut pits: Vec<_> =
            root.candidates().iter().filter(|it| it.low >= least).map(|it| it.pit).collect();
        pits.sort();
        match (side, pits.as_slice()) {
            (Side::South, &[pit]) | (Side::North, &[.., pit]) => line = line.then(&[pit]),
            _ => break,
        }
    }
    line
}

/// The seeds that the opponent can store in their reply, if the mover finishes the turn that starts
/// with `played` as safely as possible.
fn exposure(played: Move) -> u8 {
    let next = played.after.moves_by(Variant::Standard);
    if played.goes_again() { next.map(exposure).min() } else { next.map(most_stored).max() }
        .unwrap_or(0)
}

/// The most seeds stored in a turn that begins with `played`.
fn most_stored(played: Move) -> u8 {
    let stored = played.after.store(played.side) - played.before.store(played.side);
    let next = played.after.moves_by(Variant::Standard).filter(|_| played.goes_again());
    stored + next.map(most_stored).max().unwrap_or(0)
}

/// For each of the player's moves, the rest of the solution starting with that move.
fn steps(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    (0..moves.len()).map(|index| &moves[index..]).filter(|rest| rest[0].side == Side::South)
}

/// Whether every step of the solution gives a larger store lead than the alternatives: by two seeds
/// for the first step, and by one for the others.
pub(super) fn shows_in_the_stores(solution: &Game, counting: &CountingSearch) -> bool {
    let moves: Vec<Move> = solution.history().collect();
    steps(&moves).all(|rest| {
        counting.distinguishes(rest, &[], if rest.len() == moves.len() { 2 } else { 1 })
    })
}
