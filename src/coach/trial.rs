//! One move tried in a position: in a retry, in practice, or in a puzzle.

use serde::{Deserialize, Serialize};

use super::{
    setback::Setback,
    value::Value,
    verdict::{Explanation, Grade, Verdict},
};
use crate::rules::{Pit, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub side: Side,
    pub pit: Pit,
    pub verdict: Verdict,
    /// The mover's margin after the try.
    pub after: Value,
    /// Whether every other move is proven worse.
    pub is_only_best: bool,
    /// What goes wrong after a try that falls short, and proven best play as far as shows it.
    pub setback: Option<(Setback, Vec<Pit>)>,
    /// The move that the try replaces, and the mover's margin after that one.
    pub(super) original: Option<(Pit, Value)>,
}

/// How a proven try compares with the best move, and with the move that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Best,
    /// It is not the best, but it keeps the result that the original move threw away.
    Mends,
    /// It is better than the original move, but not enough.
    Improves,
    /// It is the original move.
    Repeats,
    FallsShort,
}

impl Trial {
    /// `None` if the try could not be proven.
    pub fn credit(&self) -> Option<Credit> {
        let judgement = match &self.verdict {
            Verdict::Forced => return Some(Credit::Best),
            Verdict::Estimated(_) => return None,
            Verdict::Proven(judgement) => judgement,
        };
        let grade = judgement.grade();
        let kept = judgement.kept;
        Some(match self.original {
            _ if grade == Grade::Best => Credit::Best,
            Some((pit, _)) if pit == self.pit => Credit::Repeats,
            Some((_, Value::Proven(before))) if kept > before => {
                let mends = grade != Grade::Blunder && kept.signum() > before.signum();
                if mends { Credit::Mends } else { Credit::Improves }
            }
            _ => Credit::FallsShort,
        })
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation> {
        self.verdict.judgement()?.explanation.as_ref()
    }

    /// The moves to put on the board for a try of `pit`. Once judged, a wrong one is played out.
    pub fn line_to_show(judged: Option<&Self>, pit: Pit) -> Vec<Pit> {
        let line = judged.filter(|it| !it.is_right()).and_then(|it| match &it.setback {
            Some((_, line)) => Some(line),
            None => Some(&it.explanation()?.played_line),
        });
        line.map_or_else(|| vec![pit], Vec::clone)
    }

    pub(crate) fn is_best(&self) -> bool {
        self.credit() == Some(Credit::Best)
    }

    /// Whether the try puts the mistake right.
    pub fn is_right(&self) -> bool {
        matches!(self.credit(), Some(Credit::Best | Credit::Mends))
    }
}
