//! The state of one game, and the reducer: the only way that the state changes.

use std::{cmp::Ordering, fmt, str::FromStr};

use crate::{
    engine::level::Level,
    rules::{Event, Game, IllegalMove, Pit, Side},
};

/// Milliseconds since 1970.
pub type Time = u64;

/// A random number that names a game, and seeds the computer's choices in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game's id is not 1 to 16 hexadecimal digits")]
pub struct BadId;

impl FromStr for GameId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| BadId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// It always plays North.
    Computer(Level),
    /// Two people share this device.
    Beside,
    /// A friend answers by link, and the player here has this side.
    ByLink(Side),
}

/// South's and North's names. An empty one was not given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names([String; 2]);

impl Names {
    pub const MAX_CHARS: usize = 20;

    pub fn new(south: &str, north: &str) -> Self {
        // Direction overrides would let a name turn the rest of a sentence round.
        let is_plain = |c: &char| {
            !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        Self([south, north].map(|name| {
            let kept: String = name.trim().chars().filter(is_plain).take(Self::MAX_CHARS).collect();
            kept.trim().to_owned()
        }))
    }

    pub fn with(&self, side: Side, name: &str) -> Self {
        let name = |of: Side| if of == side { name } else { self.of(of) };
        Self::new(name(Side::South), name(Side::North))
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub opponent: Opponent,
    pub names: Names,
    /// For a game played on from a set-up position or a retry: how many of its moves were given.
    pub practice_from: Option<usize>,
    pub used_hint: bool,
    pub used_undo: bool,
    /// Counts the changes, so that a late answer or a lagging tab is recognised.
    pub revision: u32,
    pub ended: Option<Time>,
}

/// One state of one game.
pub type Stamp = (GameId, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person at this device plays a pit.
    Play(Pit),
    /// The computer answers the state with this stamp.
    Answer(Stamp, Pit),
    /// Takes back to the player's last decision.
    Undo,
    TakeHint,
    /// Another level takes over from one that cannot run.
    Substitute(Level),
    Rename(Names),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is not that player's move")]
    OutOfTurn,
    #[error("the game has changed since that move was chosen")]
    Stale,
    #[error("there is no move to take back")]
    NothingToUndo,
}

impl Session {
    pub fn new(id: GameId, game: Game, opponent: Opponent) -> Self {
        Self {
            id,
            game,
            opponent,
            names: Names::default(),
            practice_from: None,
            used_hint: false,
            used_undo: false,
            revision: 0,
            ended: None,
        }
    }

    /// Carries `game` on against the computer, with the person playing `side`.
    pub fn practice(id: GameId, game: &Game, side: Side, level: Level) -> Self {
        let game = if side == Side::South { game.clone() } else { game.mirrored() };
        let practice_from = Some(game.pits().len());
        Self { practice_from, ..Self::new(id, game, Opponent::Computer(level)) }
    }

    /// The next state, and the events of the move if the action was one.
    pub fn reduce(&self, action: Action, now: Time) -> Result<(Self, Vec<Event>), Refusal> {
        if self.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        let mut next = self.clone();
        let mut events = Vec::new();
        match action {
            Action::Answer(stamp, _) if stamp != self.stamp() => return Err(Refusal::Stale),
            Action::Answer(..) if self.computer_to_move().is_none() => {
                return Err(Refusal::OutOfTurn);
            }
            Action::Play(_) | Action::TakeHint if !self.awaits_player() => {
                return Err(Refusal::OutOfTurn);
            }
            Action::Play(pit) | Action::Answer(_, pit) => {
                events.extend(next.game.play(pit)?.events())
            }
            Action::Undo => {
                next.game = self.game.until(self.last_decision().ok_or(Refusal::NothingToUndo)?);
                next.used_undo = true;
            }
            Action::TakeHint => next.used_hint = true,
            Action::Substitute(_) if self.level().is_none() => return Err(Refusal::OutOfTurn),
            Action::Substitute(level) => next.opponent = Opponent::Computer(level),
            Action::Rename(names) => next.names = names,
        }
        next.revision = self.revision.wrapping_add(1);
        next.ended = next.is_over().then_some(now);
        Ok((next, events))
    }

    pub fn stamp(&self) -> Stamp {
        (self.id, self.revision)
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    /// Whether starting again would abandon any moves.
    pub fn is_under_way(&self) -> bool {
        self.game.pits().len() > self.practice_from.unwrap_or(0) && !self.is_over()
    }

    pub fn level(&self) -> Option<Level> {
        if let Opponent::Computer(level) = self.opponent { Some(level) } else { None }
    }

    /// The side that is drawn nearest.
    pub fn near_side(&self) -> Side {
        if let Opponent::ByLink(side) = self.opponent { side } else { Side::South }
    }

    fn is_played_here(&self, side: Side) -> bool {
        self.opponent == Opponent::Beside || side == self.near_side()
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        self.game.position().to_move().is_some_and(|side| self.is_played_here(side))
    }

    /// Whether a friend who plays by link has something new to see.
    pub fn is_ready_to_send(&self) -> bool {
        let ended_it =
            || self.game.history().last().is_some_and(|last| self.is_played_here(last.side));
        if self.is_over() { ended_it() } else { !self.awaits_player() }
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.level().filter(|_| self.game.position().to_move() == Some(Side::North))
    }

    /// How many moves an undo would leave. A finished game cannot be undone, nor can a turn
    /// that a friend has answered by link.
    pub fn last_decision(&self) -> Option<usize> {
        let mut last = None;
        for (index, played) in self.game.history().enumerate().skip(self.practice_from.unwrap_or(0))
        {
            if !self.is_played_here(played.side) {
                last = last.filter(|_| self.level().is_some());
            } else if last.is_none() || played.before.legal_moves().count() > 1 {
                last = Some(index);
            }
        }
        last.filter(|_| !self.is_over())
    }

    /// The near side's result, if the game is over: a win is greater, a loss is less.
    pub fn result(&self) -> Option<Ordering> {
        self.is_over().then(|| self.game.position().lead(self.near_side()).cmp(&0))
    }

    /// The result, if it counts for Wins and the strip.
    pub fn counted_result(&self) -> Option<Ordering> {
        self.result().filter(|_| self.level().is_some() && self.practice_from.is_none())
    }
}
