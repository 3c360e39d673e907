//! Grades one move of Oware by its estimated cost, and explains it. Reviews and tried moves both
//! use this, with the same search, so that they agree on the best move.

use super::adviser::recommended;
use crate::{
    coach::{
        judged_try::JudgedTry,
        oware::reasons::{LINE_LENGTH, contrast, explain_move},
        reason::Reason,
        remark::Remark,
        search::margins,
        verdict::{Explanation, Grade, Verdict},
    },
    engine::{
        oware::{OwareEngine, levels::wins_at_once},
        search::{
            network::ONE_SEED,
            root::{Candidate, Goal, Root},
        },
    },
    rules::{Game, Pit},
};

/// The budgets of a close look, which take a third of a second together in a browser.
pub(super) const CLOSE_LOOK_NODES: u64 = 500_000;
pub(super) const PROOF_NODES: u64 = 300_000;
/// The search for each move of a line that explains a verdict.
const LINE_NODES: u64 = 10_000;

/// A move that seems to cost less than this, in seeds, is as good as the best.
const TOLERANCE: f32 = 0.8;
/// The least cost of a mistake, in seeds.
const MIN_MISTAKE_COST: f32 = 3.0;
/// Missing or allowing a capture that can be counted is a mistake at this cost, however the game stands.
const MIN_CAPTURE_MISTAKE_COST: i32 = 6;
/// How far the mover's [`prospects`] must fall for a mistake that misses an idea, for a mistake
/// that does not, and for a blunder.
const INSTRUCTIVE_FALL: f32 = 0.15;
const MISTAKE_FALL: f32 = 0.3;
const BLUNDER_FALL: f32 = 0.45;

/// Estimates every move of the game's position, and tries to reach `goal`.
pub(super) fn close_look(game: &Game, goal: Goal, engine: &mut OwareEngine) -> Root {
    let mut root = engine.estimated_root(game, CLOSE_LOOK_NODES);
    engine.prove(game, &mut root, goal, PROOF_NODES);
    root
}

/// Maps a margin to the range from -1 to 1, so that a seed counts for most in a close game.
fn prospects(margin: f32) -> f32 {
    margin / (margin.abs() + 8.0)
}

/// The move's likely margin, which unlike a verdict's is not rounded.
fn fine_margin(root: &Root, candidate: &Candidate) -> f32 {
    root.margin(0) as f32 + 2.0 * candidate.expectation() as f32 / ONE_SEED as f32
}

/// Grades `pit`. A move that wins at once is never faulted, though waiting might win by more.
pub(super) fn grade(game: &Game, root: &Root, pit: Pit, misses_an_idea: bool) -> Grade {
    let (played, leader) = root.candidate(pit).zip(root.leader()).expect("the move is legal");
    let (best, kept) = (fine_margin(root, leader), fine_margin(root, played));
    let fall = prospects(best) - prospects(kept);
    let sign = |share| root.margin(share).signum();
    let is_win = game.preview(pit).is_ok_and(|it| wins_at_once(&it));
    if sign(played.high) < sign(root.best_lower_bound()) {
        Grade::Blunder
    } else if is_win || best - kept < TOLERANCE {
        Grade::Best
    } else if sign(played.low) > 0 || best - kept < MIN_MISTAKE_COST {
        Grade::Slip
    } else if fall >= BLUNDER_FALL && best > -1.0 && kept < 0.0 {
        Grade::Blunder
    } else if fall >= if misses_an_idea { INSTRUCTIVE_FALL } else { MISTAKE_FALL } {
        Grade::Mistake
    } else {
        Grade::Slip
    }
}

/// The final verdict on `pit`, from the estimates that the root has.
pub(super) fn verdict(
    game: &Game,
    root: &Root,
    pit: Pit,
    explanation: Option<Explanation>,
) -> Verdict {
    let verdict = Verdict { explanation, ..margins::verdict(root, pit) };
    let is_visible = verdict.explanation.as_ref().is_some_and(|it| it.is_visible);
    let likely_grade = match grade(game, root, pit, verdict.idea().is_some()) {
        Grade::Slip if is_visible && is_costly(&verdict) => Grade::Mistake,
        grade => grade,
    };
    Verdict { likely_grade: Some(likely_grade), ..verdict }
}

fn is_costly(verdict: &Verdict) -> bool {
    verdict.cost().best_guess() >= MIN_CAPTURE_MISTAKE_COST
}

/// Whether an explanation could show the move to be a mistake.
pub(super) fn may_be_a_mistake(game: &Game, root: &Root, pit: Pit) -> bool {
    grade(game, root, pit, true) >= Grade::Mistake || is_costly(&margins::verdict(root, pit))
}

/// Explains why `pit` is worse than the best move. Returns `None` if it is not.
pub(super) fn explain(
    game: &Game,
    root: &Root,
    pit: Pit,
    engine: &mut OwareEngine,
) -> Option<Explanation> {
    let better = recommended(game, root)
        .filter(|&it| it != pit && grade(game, root, pit, true) > Grade::Best)?;
    let mut explanation = compare(game, root, pit, better, engine)?;
    let others = root.candidates().iter().map(|it| it.pit).filter(|&it| it != better);
    explanation.better.extend(others.filter(|&it| grade(game, root, it, true) == Grade::Best));
    Some(explanation)
}

/// Explains what `pit` achieves, from its likely line up to the mover's next move.
pub(super) fn explain_alone(game: &Game, pit: Pit, engine: &mut OwareEngine) -> Remark {
    explain_move(&engine.likely_line(game, pit, 3, LINE_NODES))
}

fn compare(
    game: &Game,
    root: &Root,
    worse: Pit,
    better: Pit,
    engine: &mut OwareEngine,
) -> Option<Explanation> {
    let margin = |pit| Some(margins::of_move(root, pit)?.best_guess());
    let [bad, good] =
        [worse, better].map(|pit| engine.likely_line(game, pit, LINE_LENGTH, LINE_NODES));
    let found = contrast(&bad, &good, margin(better)? - margin(worse)?);
    // A person can count a capture, the reply to it, and a capture after that.
    let is_near = found.better.len().max(found.played.len()) <= 3 && found.reason != Reason::Deep;
    let is_visible = is_near && !found.is_mostly_later;
    Some(Explanation { is_visible, ..found.explanation(vec![better]) })
}

/// Judges a move that the player tries. In a retry, `instead_of` is the move from the game. Returns
/// `None` if `tried` is illegal.
pub fn judge_try(
    game: &Game,
    tried: Pit,
    instead_of: Option<Pit>,
    engine: &mut OwareEngine,
) -> Option<JudgedTry> {
    game.preview(tried).ok()?;
    let root = close_look(game, Goal::Winners, engine);
    let mut judged_try = JudgedTry {
        verdict: verdict(game, &root, tried, explain(game, &root, tried, engine)),
        is_only_best: margins::is_only_best(&root, tried),
        praise: None,
        original: instead_of.and_then(|pit| Some((pit, margins::of_move(&root, pit)?))),
    };
    if judged_try.is_right() {
        let original = instead_of.filter(|&pit| pit != tried);
        let contrasted = original.and_then(|pit| compare(game, &root, pit, tried, engine));
        let advice = contrasted.map(|it| it.advice).filter(|it| it.reason.idea().is_some());
        judged_try.praise = Some(advice.unwrap_or_else(|| explain_alone(game, tried, engine)));
    }
    Some(judged_try)
}
