//! The state of one game, and the reducer: the only way that the state changes.

use super::{
    challenge::Challenge,
    head_start::HeadStart,
    identity::{GameId, Names, Opponent},
    live::{Live, News, Rematch, receive, rematch},
    outcome::{Outcome, decided_for},
};
use crate::{
    engine::levels::Level,
    rules::{Game, IllegalMove, Pit, Side, keywords},
};

/// Milliseconds since 1970, by a clock that may be wrong.
pub type Time = u64;

/// The end of the year 9999. A later date is damage.
pub(crate) const LAST_TIME: Time = 253_402_300_799_999;

keywords! {
    /// How the seeds lie at the start of a real game.
    Deal, "board" {
        #[default]
        Even = "even",
        /// Mirrored rows, with no pit empty.
        Random = "random",
        /// A proven draw.
        Fair = "fair",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub deal: Deal,
    pub opponent: Opponent,
    pub names: Names,
    /// For a game played on from a set-up position or a retry: how many of its moves were given.
    pub practice_from: Option<usize>,
    /// For a game whose end was skipped: how many of its moves were really chosen.
    pub skipped_from: Option<usize>,
    /// The game whose score this one tries to beat.
    pub challenge: Option<Box<Challenge>>,
    /// For a game by link whose turns go through a relay.
    pub live: Option<Box<Live>>,
    /// Takes the place of `live` in the history.
    pub was_live: bool,
    pub resigned: Option<Side>,
    /// Whether the invitation to a game by link allowed hints.
    pub hints_agreed: bool,
    pub used_hint: bool,
    /// Whether a warning of a capture was shown, in a game where that counts as help.
    pub used_warning: bool,
    pub used_undo: bool,
    /// Counts the changes, so that a late answer or a lagging tab is recognised.
    pub revision: u32,
    /// When a game by link that is under way last changed.
    pub updated: Option<Time>,
    pub ended: Option<Time>,
}

/// One state of one game.
pub(crate) type Stamp = (GameId, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person at this device plays a pit.
    Play(Pit),
    /// The computer answers the state with this stamp.
    Answer(Stamp, Pit),
    /// Takes back to the player's last decision.
    Undo,
    TakeHint,
    TakeWarning,
    /// Plays out a game that is decided.
    SkipToTheEnd,
    /// Another level takes over from one that cannot run.
    Substitute(Level),
    Rename(Names),
    /// A link brings this game. It can only move ours on.
    Receive(Box<Session>),
    /// The relay brings this copy of a live game.
    Hear(Box<Session>),
    /// The relay has taken this news of the player's.
    Posted(News),
    Resign,
    /// Asks for a live game's rematch, or agrees to it.
    Offer(Rematch),
    /// The player prefers a link's history to the one here.
    Adopt(Box<Session>),
    /// Storage holds this, which another tab wrote.
    Follow(Box<Session>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    OutOfTurn,
    /// The game has moved on since the answer, link or copy was made.
    Stale,
    /// A link's moves and ours part ways, or it has one that the player has undone.
    Conflict,
    NothingToUndo,
    Undecided,
}

impl Session {
    pub fn new(id: GameId, game: Game, opponent: Opponent) -> Self {
        Self {
            id,
            game,
            deal: Deal::Even,
            opponent,
            names: Names::default(),
            practice_from: None,
            skipped_from: None,
            challenge: None,
            live: None,
            was_live: false,
            resigned: None,
            hints_agreed: false,
            used_hint: false,
            used_warning: false,
            used_undo: false,
            revision: 0,
            updated: None,
            ended: None,
        }
    }

    /// Carries `game` on against the computer, with the person playing `side`. `None` if it is over.
    pub fn practice(id: GameId, game: &Game, side: Side, level: Level) -> Option<Self> {
        if game.position().is_over() {
            return None;
        }
        let game = if side == Side::South { game.clone() } else { game.mirrored() };
        let practice_from = Some(game.pits().len());
        Some(Self { practice_from, ..Self::new(id, game, Opponent::Computer(level)) })
    }

    pub fn reduce(&self, action: Action, now: Time) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match action {
            Action::Follow(copy) if self.is_ahead_of(&copy) => return Err(Refusal::Stale),
            Action::Follow(copy) => return Ok(*copy),
            Action::Receive(sent) if self.live.is_some() => next = receive::opened(self, &sent)?,
            Action::Adopt(sent) if self.live.is_some() => next = receive::adopted(self, &sent)?,
            Action::Hear(sent) => next = receive::heard(self, &sent)?,
            Action::Offer(board) => next = rematch::offer(self, board)?,
            Action::Posted(news) => next.live.as_mut().ok_or(Refusal::Stale)?.posted = Some(news),
            Action::Receive(sent) if self.game.continues(&sent.game) => return Err(Refusal::Stale),
            Action::Receive(sent) if !sent.game.continues(&self.game) || self.took_back(&sent) => {
                return Err(Refusal::Conflict);
            }
            _ if self.is_over() => return Err(Refusal::Illegal(IllegalMove::GameOver)),
            Action::Receive(sent) | Action::Adopt(sent) => next.take_moves_of(*sent),
            Action::Answer(stamp, _) if stamp != self.stamp() => return Err(Refusal::Stale),
            Action::Answer(..) if self.computer_to_move().is_none() => {
                return Err(Refusal::OutOfTurn);
            }
            Action::Play(_) | Action::TakeHint | Action::TakeWarning if !self.awaits_player() => {
                return Err(Refusal::OutOfTurn);
            }
            Action::Play(pit) | Action::Answer(_, pit) => {
                next.game.play(pit).map_err(Refusal::Illegal)?;
            }
            Action::Undo => {
                next.game = self.game.until(self.last_decision().ok_or(Refusal::NothingToUndo)?);
                next.used_undo = true;
            }
            Action::Resign if !self.can_resign() => return Err(Refusal::OutOfTurn),
            Action::Resign => next.resigned = Some(self.near_side()),
            Action::TakeHint => next.used_hint = true,
            Action::TakeWarning => next.used_warning = true,
            Action::SkipToTheEnd if !self.can_skip_to_the_end() => return Err(Refusal::Undecided),
            Action::SkipToTheEnd => {
                next.skipped_from = Some(self.game.pits().len());
                while let Some(pit) = Level::Classic.instant_move(&next.game, self.chance().0) {
                    next.game.play(pit).map_err(Refusal::Illegal)?;
                }
            }
            Action::Substitute(_) if self.level().is_none() => return Err(Refusal::OutOfTurn),
            Action::Substitute(level) => {
                next.opponent = Opponent::Computer(level);
                next.challenge = None;
            }
            Action::Rename(names) => next.names = names,
        }
        // The relay repeats itself, and that must not write anything.
        if self.live.is_some() && next == *self {
            return Err(Refusal::Stale);
        }
        next.revision = self.revision.wrapping_add(1);
        Ok(next.dated(now))
    }

    /// As changed at this time.
    pub fn dated(self, now: Time) -> Self {
        let now = now.min(LAST_TIME);
        let is_over = self.is_over();
        let is_by_link = self.is_by_link();
        Self {
            ended: is_over.then_some(self.ended.unwrap_or(now)),
            updated: (is_by_link && !is_over).then_some(now),
            ..self
        }
    }

    /// Revisions alone do not tell: a game by link that is deleted and opened again starts at zero.
    fn is_ahead_of(&self, copy: &Self) -> bool {
        let stage = |it: &Self| (it.round(), it.resigned.is_some());
        if self.live.is_some() && stage(self) != stage(copy) {
            return stage(self) > stage(copy);
        }
        let is_further = self.game != copy.game && !copy.used_undo;
        (copy.id, copy.near_side()) == (self.id, self.near_side())
            && self.game.continues(&copy.game)
            && (is_further || copy.revision < self.revision)
    }

    /// Whether a link that goes on from here may do so with a move that the player has undone.
    fn took_back(&self, sent: &Self) -> bool {
        let next = sent.game.history().nth(self.game.pits().len());
        self.used_undo && next.is_some_and(|played| self.is_played_here(played.side))
    }

    /// Each player's own name stays as they gave it.
    fn take_moves_of(&mut self, sent: Self) {
        let near = self.near_side();
        for &side in Side::ALL {
            let is_settled = side == near && !self.names.of(side).is_empty();
            if !is_settled && !sent.names.of(side).is_empty() {
                self.names = self.names.with(side, sent.names.of(side));
            }
        }
        self.game = sent.game;
    }

    /// A game by link as the other player has it.
    pub fn for_friend(&self) -> Self {
        Self { opponent: Opponent::ByLink(!self.near_side()), ..self.clone() }
    }

    /// The game without any moves that were skipped, for which nobody can be judged.
    pub fn chosen(&self) -> Game {
        self.game.until(self.skipped_from.unwrap_or(usize::MAX))
    }

    /// What seeds the computer's choices.
    pub fn chance(&self) -> GameId {
        self.challenge.as_ref().map_or(self.id, |it| it.chance)
    }

    pub fn head_start(&self) -> Option<HeadStart> {
        HeadStart::on(&self.game.start()).filter(|_| self.practice_from.is_none())
    }

    pub fn stamp(&self) -> Stamp {
        (self.id, self.revision)
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over() || self.resigned.is_some()
    }

    /// Whether starting again would lose any move that a person here has made.
    pub fn is_under_way(&self) -> bool {
        let mut played = self.game.history().skip(self.practice_from.unwrap_or(0));
        !self.is_over() && played.any(|it| self.is_played_here(it.side))
    }

    /// Whether a new game from the same choices would be no different.
    pub fn is_untouched(&self) -> bool {
        let had_help = self.used_hint || self.used_warning || self.used_undo;
        self.game.pits().is_empty() && self.practice_from.is_none() && !had_help
    }

    pub fn level(&self) -> Option<Level> {
        if let Opponent::Computer(level) = self.opponent { Some(level) } else { None }
    }

    pub fn is_by_link(&self) -> bool {
        matches!(self.opponent, Opponent::ByLink(_))
    }

    /// The side that is drawn nearest.
    pub fn near_side(&self) -> Side {
        if let Opponent::ByLink(side) = self.opponent { side } else { Side::South }
    }

    pub fn is_played_here(&self, side: Side) -> bool {
        self.opponent == Opponent::Beside || side == self.near_side()
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        let to_move = self.game.position().to_move().filter(|_| !self.is_over());
        to_move.is_some_and(|side| self.is_played_here(side))
    }

    pub fn allows_hints(&self) -> bool {
        self.hints_agreed || !self.is_by_link()
    }

    /// A friend by link makes their own last moves.
    pub fn can_skip_to_the_end(&self) -> bool {
        !self.is_over() && !self.is_by_link() && decided_for(&self.game.position()).is_some()
    }

    /// Whether a friend who plays by link has something new to see.
    pub fn is_ready_to_send(&self) -> bool {
        let last_to_act = || self.resigned.or(self.game.history().last().map(|it| it.side));
        let ended_it = || last_to_act().is_some_and(|side| self.is_played_here(side));
        let goes_by_hand = self.is_by_link() && !self.was_live;
        goes_by_hand && if self.is_over() { ended_it() } else { !self.awaits_player() }
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.level().filter(|_| self.game.position().to_move() == Some(Side::North))
    }

    /// How many moves an undo would leave. A finished game cannot be undone, nor can a turn
    /// that a friend has answered by link, nor any move of a live game.
    pub fn last_decision(&self) -> Option<usize> {
        let mut last = None;
        let mut last_mover = None;
        for (index, played) in self.game.history().enumerate().skip(self.practice_from.unwrap_or(0))
        {
            // Only the computer's moves are taken back with the player's.
            if last_mover.replace(played.side) != Some(played.side) && self.level().is_none() {
                last = None;
            }
            let had_choice = played.before.legal_moves().count() > 1;
            if self.is_played_here(played.side) && (last.is_none() || had_choice) {
                last = Some(index);
            }
        }
        last.filter(|_| !self.is_over() && self.live.is_none())
    }

    /// The near side's, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_for(self.near_side())
    }

    pub(super) fn outcome_for(&self, side: Side) -> Option<Outcome> {
        match self.resigned {
            Some(loser) => Some(if loser == side { Outcome::Loss } else { Outcome::Win }),
            None => Outcome::of(&self.game.position(), side),
        }
    }

    /// The outcome, if it counts for Wins and the strip.
    pub fn counted_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.level().is_some() && self.practice_from.is_none())
    }

    /// Whether the game has the standard rules and start, whoever moves first.
    pub(crate) fn is_standard(&self) -> bool {
        self.game.rules().are_standard() && !self.game.is_set_up()
    }
}
