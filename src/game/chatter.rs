//! When the computer's character speaks, and which of its lines it says. This follows from the game
//! alone, so a reload or another tab shows the same line.

use super::{
    mood::{has_big_capture, has_long_run},
    outcome::Outcome,
    turns::turns,
};
use crate::rules::{Game, Move, Side, keywords};

/// How many lines each character has for each kind of moment.
pub const LINES_PER_MOMENT: usize = 3;
/// After a line, the character says nothing about this many turns, counting both sides'.
const QUIET_TURNS: usize = 3;

keywords! {
    /// A kind of moment that a character has lines for.
    Moment, "the moment" {
        #[default]
        Greeting = "greeting",
        /// The player has made a big capture.
        Capture = "capture",
        /// The player has had a long run of free turns.
        Run = "run",
        /// The computer has done either of those.
        Pleased = "pleased",
        /// The player has won.
        Beaten = "beaten",
        /// The computer has won or drawn.
        Thanks = "thanks",
    }
}

/// One of a character's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub moment: Moment,
    /// Which of the lines for that moment, below [`LINES_PER_MOMENT`].
    pub number: usize,
}

impl Line {
    /// What the character is saying, if anything. A line stays up until the player's next move, so
    /// that there is time to read it. `random_seed` decides which line of each kind comes first.
    pub fn in_game(game: &Game, random_seed: u64) -> Option<Self> {
        let mut said = Vec::new();
        let mut say = |moment| {
            let first = (random_seed % LINES_PER_MOMENT as u64) as usize;
            let repeats = said.iter().filter(|&&it| it == moment).count();
            said.push(moment);
            Some(Self { moment, number: (first + repeats) % LINES_PER_MOMENT })
        };
        match Outcome::of(&game.position(), Side::South) {
            Some(Outcome::Win) => return say(Moment::Beaten),
            Some(Outcome::Draw | Outcome::Loss) => return say(Moment::Thanks),
            None => {}
        }
        let mut current = say(Moment::Greeting);
        // The greeting is not followed by another line in either side's first turn.
        let mut next_chance = 2;
        for (index, turn) in turns(game).into_iter().enumerate() {
            let turn = Vec::from_iter(turn.into_iter().map(|(_, played)| played));
            if turn[0].side == Side::South {
                current = None;
            }
            if let Some(moment) = moment_after(&turn).filter(|_| index >= next_chance) {
                current = say(moment);
                next_chance = index + 1 + QUIET_TURNS;
            }
        }
        current
    }
}

/// What there is to say about a turn, once it is over.
fn moment_after(turn: &[Move]) -> Option<Moment> {
    let last = turn.last().filter(|last| !last.goes_again())?;
    match (last.side, has_big_capture(turn), has_long_run(turn)) {
        (_, false, false) => None,
        (Side::North, ..) => Some(Moment::Pleased),
        (Side::South, true, _) => Some(Moment::Capture),
        (Side::South, false, true) => Some(Moment::Run),
    }
}
