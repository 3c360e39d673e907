//! Judges every move of a game: by the result that it changed, then by the seeds that it cost.

use serde::{Deserialize, Serialize};

use super::{
    analysis::{Value, best_turn, in_words},
    hint::result_in_words,
};
use crate::{
    engine::{
        Engine,
        estimator::Effort,
        master::SLICE,
        network::SEED,
        root::{Candidate, Goal, Root},
    },
    rules::{Game, Move, Pit, Side},
    text,
};

/// All of a game's proofs together get this many slices, so that a review ends in seconds.
const PROOF_SLICES: u32 = 16;
/// Unproven moves get a deeper estimate each; past this many of them, a shallower one.
const DEEP_ESTIMATES: usize = 10;
const ESTIMATE_NODES: u64 = 150_000;
const MISTAKE_FROM: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// There was no other move.
    Forced,
    Best,
    /// It cost a little of the margin.
    Slip,
    /// It cost much of the margin.
    Mistake,
    /// It changed the result.
    Blunder,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["Forced", "Best", "Slip", "Mistake", "Blunder"][self as usize]
    }

    /// The mark that chess players write after such a move.
    pub fn mark(self) -> &'static str {
        ["", "", "?!", "?", "??"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub grade: Grade,
    /// Whether the grade is proven.
    pub exact: bool,
    /// South's margin after the move.
    pub after: Value,
    /// For a move that could have been better: every pit that was, as good as any.
    pub best: Vec<Pit>,
    /// What the move changed, and the better line.
    pub comment: String,
}

impl Verdict {
    /// What to say when `tried` is played in place of the game's `played`.
    pub fn answer(&self, played: Pit, tried: Pit) -> String {
        let (is_good, is_better) = if self.exact { ("is", "is") } else { ("looks", "seems to be") };
        if self.best.contains(&tried) {
            format!("Yes: pit {tried} {is_good} as good as any move.")
        } else if tried == played {
            format!("That is the move from the game. There {is_better} a better one.")
        } else {
            format!("There {is_better} a better move than pit {tried}.")
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// South's margin at the start.
    pub start: Value,
    pub verdicts: Vec<Verdict>,
    /// How many of the verdicts are final.
    pub settled: usize,
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.settled == self.verdicts.len()
    }

    /// How far the review has come, or how much of it is proven.
    pub fn progress(&self) -> String {
        let moves = text::count(self.verdicts.len(), "move");
        if !self.is_done() {
            return format!("Reviewing: {} of {moves} done…", self.settled);
        }
        let proven = self.verdicts.iter().filter(|it| it.exact).count();
        let legend = if proven < self.verdicts.len() { " Dashes mark estimates." } else { "" };
        format!("{proven} of {moves} proven.{legend}")
    }

    /// The index of the last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.verdicts.iter().rposition(|it| it.grade == Grade::Blunder)
    }

    /// The indices of the moves worth another try: `side`'s, or both players' if there is none.
    /// Slips are left out unless they are all there is.
    pub fn mistakes(&self, game: &Game, side: Option<Side>) -> Vec<usize> {
        let from = |least: Grade| -> Vec<usize> {
            let moves = game.history().zip(&self.verdicts).enumerate();
            let wanted = |played: &Move| side.is_none_or(|side| side == played.side);
            moves
                .filter(|(_, (played, it))| it.grade >= least && wanted(played))
                .map(|it| it.0)
                .collect()
        };
        Some(from(Grade::Mistake))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| from(Grade::Slip))
    }
}

/// Works from the last move back, because each proof makes the one before it cheaper.
pub struct Reviewer {
    moves: Vec<(Move, Root)>,
    review: Review,
    proof_slices: u32,
}

impl Reviewer {
    /// Starts with a quick estimate of every move.
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        let mut look =
            |position| Root::new(position, engine, Effort::all_moves(1_500)).with_book(engine);
        let start =
            Value::of_position(&look(game.start())).seen_by(Side::South, game.start().mover());
        let moves: Vec<_> = game.history().map(|played| (played, look(played.before))).collect();
        let verdicts = moves.iter().map(|(played, root)| judge(played, root, None)).collect();
        Self { moves, review: Review { start, verdicts, settled: 0 }, proof_slices: 0 }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Does one slice of work.
    pub fn step(&mut self, engine: &mut Engine) {
        let until = engine.solver(0).nodes() + SLICE;
        self.proof_slices += 1;
        while let Some(index) = (self.moves.len() - self.review.settled).checked_sub(1) {
            let (played, root) = &mut self.moves[index];
            let goal = Goal::Judge(played.pit);
            let out_of_slices = self.proof_slices > PROOF_SLICES;
            if !out_of_slices {
                let left = until.saturating_sub(engine.solver(0).nodes());
                if root.prove(engine.solver(left), goal).is_err() {
                    return;
                }
            } else if !root.has_reached(goal) {
                let nodes = ESTIMATE_NODES / (1 + index / DEEP_ESTIMATES).pow(2) as u64;
                root.estimate(engine, Effort::all_moves(nodes));
            }
            self.settle(index, engine);
            if out_of_slices {
                return;
            }
        }
    }

    fn settle(&mut self, index: usize, engine: &mut Engine) {
        let (played, root) = &self.moves[index];
        let value = Value::of_position(root).seen_by(Side::South, played.side);
        self.review.verdicts[index] = judge(played, root, Some(engine));
        self.review.settled += 1;
        match index.checked_sub(1) {
            None => self.review.start = value,
            // What a position is worth is what the move that led to it was worth.
            Some(earlier) if value.exact => {
                let share = root.assured();
                let (played, root) = &mut self.moves[earlier];
                root.learn(played.pit, share);
            }
            Some(_) => {}
        }
    }
}

/// With an engine, the better move is followed to the end of its turn.
fn judge(played: &Move, root: &Root, engine: Option<&mut Engine>) -> Verdict {
    let chosen = root.candidate(played.pit).expect("a move that was played is legal");
    let leader = root.leader().unwrap_or(chosen);
    let (could, did) = (Value::of_position(root), Value::of_move(root, chosen));
    let exact = root.has_reached(Goal::Judge(played.pit));
    // Estimates less than a seed apart do not show that one move is better.
    let is_as_good = |it: &Candidate| {
        if exact { it.low == leader.low } else { leader.expectation() - it.expectation() < SEED }
    };
    let cost = could.margin - did.margin;
    let grade = match cost {
        _ if root.candidates().len() == 1 => Grade::Forced,
        _ if is_as_good(chosen) => Grade::Best,
        _ if could.margin.signum() != did.margin.signum() => Grade::Blunder,
        MISTAKE_FROM.. => Grade::Mistake,
        _ => Grade::Slip,
    };

    let (from, to) = (result_in_words(could.margin), result_in_words(did.margin));
    let mut best = Vec::new();
    let comment = match grade {
        Grade::Forced => "It was the only move.".to_owned(),
        Grade::Best if exact => format!("No move was better. It leads to {to}."),
        Grade::Best => format!("No move looks clearly better. It should lead to {to}."),
        Grade::Slip | Grade::Mistake | Grade::Blunder => {
            best.push(leader.pit);
            let others =
                root.candidates().iter().filter(|it| is_as_good(it) && it.pit != leader.pit);
            best.extend(others.map(|it| it.pit));
            let turn =
                engine.map(|engine| best_turn(root, engine).0.iter().map(|it| it.pit).collect());
            let line = in_words(&turn.unwrap_or_else(|| vec![leader.pit]));
            let (turns, about) = if exact { ("turns", "") } else { ("seems to turn", "about ") };
            format!(
                "It {turns} {from} into {to}, a cost of {about}{cost} seeds. Better was pit {line}."
            )
        }
    };
    Verdict { grade, exact, after: did.seen_by(Side::South, played.side), best, comment }
}
