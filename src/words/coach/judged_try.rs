//! The feedback on a move that the player tries. It never reveals the better pit.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::judged_try::{JudgedTry, TryOutcome},
    say,
    words::Players,
};

/// Says whether a move tried in a retry or in practice is right.
pub fn answer(judged_try: &JudgedTry) -> String {
    let (pit, is_proven_worse) = (judged_try.verdict.pit, judged_try.verdict.is_proven_worse());
    match judged_try.outcome() {
        Some(TryOutcome::Best) if judged_try.is_only_best => say!("trial-only-best", pit),
        Some(TryOutcome::Best) if !judged_try.verdict.is_proven_best() => say!("trial-good", pit),
        Some(TryOutcome::Best) => say!("trial-best", pit),
        Some(TryOutcome::SavesResult) if !is_proven_worse => say!("trial-good", pit),
        Some(TryOutcome::Improves | TryOutcome::FallsShort) if !is_proven_worse => {
            say!("trial-seems-short", pit)
        }
        Some(TryOutcome::SavesResult) => say!("trial-mends", pit),
        Some(TryOutcome::Improves) => say!("trial-improves", pit),
        Some(TryOutcome::Repeats) => say!("trial-repeats", pit),
        Some(TryOutcome::FallsShort) => say!("trial-short", pit),
        None => say!("trial-too-deep", pit),
    }
}

/// Explains what the tried move achieves, misses or allows.
pub fn note(players: &Players, judged_try: &JudgedTry) -> Note {
    let note = judged_try.remark().map(|remark| Note::of(players, &remark)).unwrap_or_default();
    note.with_numbers(outlook(players, judged_try.verdict.side, judged_try.verdict.kept))
}

/// Says what a move costs, when the reader plays it on a tip's board instead of the suggested move.
pub fn cost(judged_try: &JudgedTry) -> String {
    let verdict = &judged_try.verdict;
    let pit = verdict.pit;
    let (least_of_best, _) = verdict.best.bounds();
    let (_, most_kept) = verdict.kept.bounds();
    match verdict.cost().proven() {
        None if least_of_best >= 0 && most_kept < 0 => say!("trial-loses").to_owned(),
        None if least_of_best > 0 && most_kept == 0 => say!("trial-no-win").to_owned(),
        None if least_of_best > most_kept => say!("trial-short", pit),
        None if judged_try.is_right() => say!("trial-seems-as-good", pit),
        None if verdict.is_settled() => say!("trial-seems-short", pit),
        None => say!("trial-too-deep", pit),
        Some(0) => say!("trial-as-good", pit),
        Some(_) if verdict.changes_result() && verdict.kept.best_guess() < 0 => {
            say!("trial-loses").to_owned()
        }
        Some(_) if verdict.changes_result() => say!("trial-draws").to_owned(),
        Some(count) => say!("trial-costs", count),
    }
}
