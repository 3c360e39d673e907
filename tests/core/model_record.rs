//! What a browser's record should contain, for the model-based test in `model.rs`.

use std::collections::{BTreeMap, BTreeSet};

use mancala::game::{outcome::Outcome, session::Session};

/// Identifies a finished game in the model, even if the record stores it under its spare id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey {
    /// The high half of the game's id. A spare id changes only the low half, and the games in this
    /// test all differ in the high half.
    id: u64,
    /// Empty for a live game, which has one entry however many endings crossed.
    moves: String,
}

impl GameKey {
    pub fn of(session: &Session) -> Self {
        let moves = if is_live(session) { String::new() } else { session.game().notation() };
        Self { id: session.id().0 >> 32, moves }
    }
}

fn is_live(session: &Session) -> bool {
    session.is_live() || session.was_live()
}

/// The outcome that a game must keep. A live game's can change, so `live_model.rs` checks that.
pub fn fixed_outcome(session: &Session) -> Option<Outcome> {
    session.outcome().filter(|_| !is_live(session))
}

/// What one browser's record should contain.
#[derive(Clone, Default)]
pub struct Model {
    pub finished: BTreeMap<GameKey, Option<Outcome>>,
    pub victories: BTreeSet<GameKey>,
    /// The victories from before Wins was restarted.
    pub set_aside: BTreeSet<GameKey>,
    /// Best as it is stored. A win, a restart or a deletion raises it to Wins. Loading a backup
    /// does not.
    pub best: usize,
}

impl Model {
    pub fn wins(&self) -> usize {
        self.victories.difference(&self.set_aside).count()
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, outcome) in &other.finished {
            self.finished.entry(key.clone()).or_insert(*outcome);
        }
        self.victories.extend(other.victories.iter().cloned());
        self.set_aside.extend(other.set_aside.iter().cloned());
        self.best = self.best.max(other.best);
    }

    pub fn best_shown(&self) -> usize {
        self.best.max(self.wins())
    }
}
