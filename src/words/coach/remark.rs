//! The one sentence that goes with an idea.

use crate::{
    coach::{idea::Idea, picture::Tone, reason::Reason, remark::Remark},
    words::{Players, Who},
};

/// What the coach says of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub idea: Option<Idea>,
    /// Whether the idea comes from play that is not proven.
    pub is_guess: bool,
    pub sentence: String,
    /// Shown on request.
    pub numbers: Option<String>,
}

impl Note {
    pub fn plain(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), ..Self::default() }
    }

    pub(crate) fn of(players: &Players, remark: &Remark) -> Self {
        Self { idea: remark.reason.idea(), ..Self::plain(sentence(players, remark)) }
    }

    pub(crate) fn with_numbers(self, numbers: String) -> Self {
        Self { numbers: Some(numbers), ..self }
    }
}

pub fn sentence(players: &Players, remark: &Remark) -> String {
    let pit = remark.pit;
    let own = match players.who(remark.side) {
        Who::You => "your".to_owned(),
        Who::Named(name) => format!("{name}'s"),
    };
    let other = match players.who(!remark.side) {
        Who::You => "you",
        Who::Named("Opponent") => "your opponent",
        Who::Named(name) => name,
    };
    let turn = match remark.goes_again {
        true => format!("The turn that starts with pit {pit}"),
        false => format!("Pit {pit}"),
    };
    match (remark.tone, remark.reason) {
        (_, Reason::OnlyMove) => format!("Pit {pit} is the only move."),
        (_, Reason::AllTheSame) => "Every move comes to the same score here.".to_owned(),
        (Tone::Good, Reason::FreeTurn) => {
            format!("Pit {pit} ends in {own} store, for a free turn.")
        }
        (Tone::Good, Reason::Run) => {
            format!("Pit {pit} starts a run of free turns, in the order shown.")
        }
        (Tone::Good, Reason::RunInOrder) => {
            format!("Play pit {pit} first, and the free turn behind it still works.")
        }
        (Tone::Good, Reason::RunLater) => format!("{turn} sets up a free turn for later."),
        (Tone::Good, Reason::Spoils) => format!("{turn} drops a seed that spoils a free turn."),
        (Tone::Good, Reason::DeniesRun) => format!("{turn} leaves {other} fewer free turns."),
        (Tone::Good, Reason::DeniesRunLater) => {
            format!("{turn} keeps {other} from setting up a free turn.")
        }
        (Tone::Good, Reason::Captures) => {
            format!("Pit {pit} ends in an empty pit, and takes the pile across.")
        }
        (Tone::Good, Reason::CapturesAfterFreeTurn) => {
            format!("Pit {pit} gives a free turn, and the order shown leads to a capture.")
        }
        (Tone::Good, Reason::GoesRound) => {
            format!("Pit {pit} goes round to an empty pit, and takes the pile across.")
        }
        (Tone::Good, Reason::Threatens) => format!("{turn} threatens to capture the ringed pit."),
        (Tone::Good, Reason::CapturesLater) => {
            format!("{turn} can lead to a capture next turn.")
        }
        (Tone::Good, Reason::Rescues) => format!("{turn} saves {own} pile from capture."),
        (Tone::Good, Reason::DeniesCapture) => format!("{turn} keeps {own} pile out of reach."),
        (Tone::Good, Reason::DeniesCaptureLater) => {
            format!("{turn} keeps {other} from setting up a capture.")
        }
        (Tone::Good, Reason::StaysHome) => format!("{turn} gives no seeds to the other row."),
        (Tone::Good, Reason::FeedsLess) => format!("{turn} gives fewer seeds to the other row."),
        (Tone::Good, Reason::FeedsLessLater) => {
            format!("{turn} avoids a bigger gift to the other row later.")
        }
        (Tone::Good, Reason::Sweeps) => {
            format!("{turn} saves seeds in {own} row, to sweep up at the end.")
        }
        (Tone::Good, Reason::Lasts) => format!("{turn} makes {own} row last longer."),
        (Tone::Good, Reason::Starves) => {
            format!("{turn} gives the other row nothing, so it runs out first.")
        }
        (Tone::Good, Reason::GoesOut) => format!("{turn} gets {own} row empty in time to win."),
        (Tone::Good, Reason::Relays) if remark.goes_again => {
            format!("Pit {pit} starts a long turn that keeps filling {own} store.")
        }
        (Tone::Good, Reason::Relays) => {
            format!("Pit {pit} relays past {own} store, and adds to it.")
        }
        (Tone::Good, Reason::RelaysLater) => format!("{turn} sets up a relay for {own} next turn."),
        (Tone::Good, Reason::DeniesRelay) => format!("{turn} leaves {other} a poorer relay."),
        (Tone::Good, Reason::Deep) => {
            format!("This is a deep one: what pit {pit} gains shows only much later.")
        }

        (Tone::Bad, Reason::FreeTurn) => format!("Pit {pit} misses a free turn."),
        (Tone::Bad, Reason::Run | Reason::RunInOrder) => {
            format!("Pit {pit} misses some free turns.")
        }
        (Tone::Bad, Reason::RunLater) => format!("Pit {pit} misses a way to set up a free turn."),
        (Tone::Bad, Reason::Spoils | Reason::DeniesRun) => {
            format!("{turn} lets {other} reach the store and go again.")
        }
        (Tone::Bad, Reason::DeniesRunLater) => format!("{turn} lets {other} set up a free turn."),
        (Tone::Bad, Reason::Captures | Reason::CapturesAfterFreeTurn) => {
            format!("Pit {pit} misses a way to capture the ringed pit.")
        }
        (Tone::Bad, Reason::GoesRound) => {
            format!("Pit {pit} misses a way round the board to capture the ringed pit.")
        }
        (Tone::Bad, Reason::Threatens | Reason::CapturesLater) => {
            format!("Pit {pit} misses a way to set up a capture.")
        }
        (Tone::Bad, Reason::Rescues | Reason::DeniesCapture) => {
            format!("{turn} lets {other} capture {own} pile.")
        }
        (Tone::Bad, Reason::DeniesCaptureLater) => {
            format!("{turn} lets {other} set up a capture.")
        }
        (Tone::Bad, Reason::StaysHome | Reason::FeedsLess) => {
            format!("{turn} gives too much to the other row.")
        }
        (Tone::Bad, Reason::FeedsLessLater) => {
            format!("Pit {pit} leads to a bigger gift to the other row.")
        }
        (Tone::Bad, Reason::Sweeps) => {
            format!("Pit {pit} leaves too little in {own} row to sweep up at the end.")
        }
        (Tone::Bad, Reason::Lasts) => format!("After pit {pit}, {own} row runs out too soon."),
        (Tone::Bad, Reason::Starves) => {
            format!("Pit {pit} misses the best way to let the other row run out.")
        }
        (Tone::Bad, Reason::GoesOut) => format!("Pit {pit} misses a quicker way to end the game."),
        (Tone::Bad, Reason::Relays) => format!("Pit {pit} misses a relay that stores more."),
        (Tone::Bad, Reason::RelaysLater) => format!("Pit {pit} misses a way to set up a relay."),
        (Tone::Bad, Reason::DeniesRelay) => format!("{turn} leaves {other} a rich relay."),
        (Tone::Bad, Reason::Deep) => {
            format!("This is a deep one: what pit {pit} loses shows only much later.")
        }
    }
}
