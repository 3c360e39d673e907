//! What a player is told of a move that they try. Nothing here gives the answer away.

use super::{margin::outlook, reason};
use crate::{
    coach::trial::{Credit, Trial},
    words::Cast,
};

pub const TASK: &str = "Find a better move.";
pub const CHECKING: &str = "Checking that move…";

/// The answer to a try in a retry, or in practice.
pub fn answer(trial: &Trial) -> String {
    let pit = trial.pit;
    match trial.credit() {
        Some(Credit::Best) => format!("Yes: pit {pit} is as good as any move."),
        Some(Credit::Mends) => {
            format!("Yes: pit {pit} puts it right, though there is an even better move.")
        }
        Some(Credit::Improves) => {
            format!("Pit {pit} improves on the game, but there is a better move.")
        }
        Some(Credit::Repeats) => format!("Pit {pit} is the move from the game."),
        Some(Credit::FallsShort) => format!("There is a better move than pit {pit}."),
        None => format!("The engine could not prove pit {pit} good or bad."),
    }
}

/// What the try leads to: for a wrong one what goes wrong, if that spoils nothing; then the result.
pub fn leads_to(cast: &Cast, trial: &Trial) -> String {
    let outlook = outlook(cast, trial.side, trial.after);
    let tellable = trial.verdict.judgement().filter(|judgement| {
        let reason = judgement.explanation.as_ref().map(|it| it.reason);
        !trial.is_right() && reason.is_some_and(|reason| !reason.gives_answer_away())
    });
    match tellable.and_then(|judgement| reason::why(cast, judgement)) {
        Some(why) => format!("{why} {outlook}"),
        None => outlook,
    }
}
