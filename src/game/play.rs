//! The reducer: what each action does to a session, and when it is allowed.

use super::{
    face::Face,
    kind::{Kind, Origin},
    live::{
        local::{LocalState, Role},
        rematch::{self, Rematch},
        series::{GUEST, HOST, Series},
    },
    names::Names,
    outcome::decided_for,
    session::{EndReason, Session, StateId},
    time::Time,
};
use crate::{
    engine::levels::Level,
    rules::{IllegalMove, Pit, Side},
};

/// Something that happens in a game on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person at this device plays a pit.
    Play(Pit),
    /// The computer plays the pit that it chose for this state of the game.
    ComputerPlays(StateId, Pit),
    /// Goes back to the player's last decision.
    Undo,
    TakeHint,
    TakeWarning,
    /// Plays the rest of a game whose winner is already decided.
    SkipToTheEnd,
    /// Another level takes over, because the engine that this one needs has failed.
    Substitute(Level),
    /// The player of a remote game changes their own name.
    Rename(String),
    /// Changes the face that the friend in a remote game sees.
    ChangeFace(Face),
    Resign,
    /// Offers, withdraws or declines a rematch of a live game. A second offer accepts the first.
    Answer(Rematch),
    /// The person at this browser says which player of a live game they are.
    TakeSeat(Side),
    Watch,
    /// The relay has accepted the live game as it is now.
    MarkPosted,
    /// The player has looked at the live game.
    MarkRead,
}

/// Why an action was rejected. The session is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    Illegal(IllegalMove),
    OutOfTurn,
    /// The game has changed since the computer chose its move.
    Outdated,
    /// The action does not apply to this kind of game, or not at this stage of it.
    Unavailable,
    /// The action would change nothing.
    Repeated,
    NothingToUndo,
    /// Either side can still win, so the end cannot be skipped.
    Undecided,
}

impl Session {
    /// The state after `action`.
    pub fn reduce(&self, action: Action, now: Time) -> Result<Self, ActionError> {
        let mut next = self.clone();
        match action {
            Action::Play(pit) => next.play_for_person(pit),
            Action::ComputerPlays(state, pit) => next.play_for_computer(state, pit),
            Action::Undo => next.undo(),
            Action::TakeHint => next.require_help_allowed().map(|()| next.help.hint = true),
            Action::TakeWarning => next.require_help_allowed().map(|()| next.help.warning = true),
            Action::SkipToTheEnd => next.skip_to_the_end(),
            Action::Substitute(level) => next.substitute(level),
            Action::Rename(name) => next.rename(self.names().with(self.near_side(), &name)),
            Action::ChangeFace(face) => next.rename(self.names().with_face(self.near_side(), face)),
            Action::Resign => next.resign(),
            Action::Answer(answer) => next.answer_rematch(answer),
            Action::TakeSeat(side) => next.take_seat(side, Role::Player, now),
            Action::Watch => next.take_seat(HOST, Role::Watcher, now),
            Action::MarkPosted => next.require_series().map(|it| it.local.note_posted(now)),
            Action::MarkRead => next.require_series().map(|it| it.local.is_unread = false),
        }?;
        if self.is_live() && next == *self {
            return Err(ActionError::Repeated);
        }
        Ok(next.into_revision_after(self, now))
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.level().filter(|_| self.game.position().to_move() == Some(Side::North))
    }

    /// The random seed for the computer's choices.
    pub fn random_seed(&self) -> u64 {
        self.challenge().map_or(self.id, |challenge| challenge.id).0
    }

    /// The computer's move, if it is to move and needs no search: either the move is in the
    /// challenge that the player is repeating, or the level never searches.
    pub fn instant_reply(&self) -> Option<Pit> {
        let level = self.computer_to_move()?;
        let repeated = self.challenge().and_then(|challenge| challenge.next_move(&self.game));
        repeated.or_else(|| level.instant_move(&self.game, self.random_seed()))
    }

    pub fn allows_hints(&self) -> bool {
        self.remote().is_none_or(|remote| remote.allows_hints)
    }

    /// A remote game cannot be skipped, because the friend makes their own last moves.
    pub fn can_skip_to_the_end(&self) -> bool {
        !self.is_over() && !self.is_remote() && decided_for(&self.game.position()).is_some()
    }

    pub fn can_resign(&self) -> bool {
        !self.is_over() && self.is_live() && self.is_player() && !self.awaits_guest()
    }

    /// How many moves an undo would leave, or `None` if there is nothing to undo.
    ///
    /// Against the computer, an undo also takes back its replies and the player's forced moves.
    /// Between two people it only reaches into the latest turn. Live games have no undo.
    pub fn undo_target(&self) -> Option<usize> {
        let mut target = None;
        let mut last_mover = None;
        let moves = self.game.history().enumerate().skip(self.given_moves().unwrap_or(0));
        for (index, played) in moves {
            let starts_turn = last_mover.replace(played.side) != Some(played.side);
            if starts_turn && self.level().is_none() {
                target = None;
            }
            let had_choice = played.before.legal_moves().count() > 1;
            if self.is_played_here(played.side) && (target.is_none() || had_choice) {
                target = Some(index);
            }
        }
        target.filter(|_| !self.is_over() && !self.is_live())
    }

    /// Whether the friend in a remote game is waiting for a turn or a result from this player.
    pub fn has_turn_to_send(&self) -> bool {
        if !self.is_remote() || self.was_live() || !self.is_player() {
            return false;
        }
        if !self.is_over() {
            return !self.awaits_player();
        }
        match self.resigned() {
            Some(resigned) => resigned.loser() != Some(!self.near_side()),
            None => self.game.history().last().is_some_and(|it| it.side == self.near_side()),
        }
    }

    fn require_unfinished(&self) -> Result<(), ActionError> {
        require(!self.is_over(), ActionError::Illegal(IllegalMove::GameOver))
    }

    fn require_players_turn(&self) -> Result<(), ActionError> {
        self.require_unfinished()?;
        require(self.awaits_player(), ActionError::OutOfTurn)
    }

    fn require_help_allowed(&self) -> Result<(), ActionError> {
        self.require_players_turn()?;
        require(self.allows_hints(), ActionError::Unavailable)
    }

    fn play_for_person(&mut self, pit: Pit) -> Result<(), ActionError> {
        self.require_players_turn()?;
        self.sow(pit)
    }

    fn play_for_computer(&mut self, state: StateId, pit: Pit) -> Result<(), ActionError> {
        self.require_unfinished()?;
        require(state == self.state_id(), ActionError::Outdated)?;
        require(self.computer_to_move().is_some(), ActionError::OutOfTurn)?;
        self.sow(pit)
    }

    fn sow(&mut self, pit: Pit) -> Result<(), ActionError> {
        let mut game = self.game.clone();
        game.play(pit).map_err(ActionError::Illegal)?;
        self.set_game(game);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), ActionError> {
        self.require_unfinished()?;
        let moves = self.undo_target().ok_or(ActionError::NothingToUndo)?;
        self.set_game(self.game.until(moves));
        self.help.undo = true;
        Ok(())
    }

    fn skip_to_the_end(&mut self) -> Result<(), ActionError> {
        self.require_unfinished()?;
        require(self.can_skip_to_the_end(), ActionError::Undecided)?;
        let from = self.game.pits().len();
        while let Some(pit) = self.automatic_move() {
            self.sow(pit)?;
        }
        self.end_by(EndReason::Skipped { from })
    }

    /// Classic plays a skipped ending for both sides. A player who has repeated a challenge up to
    /// the sender's own skip gets the sender's ending instead, and so the same score.
    fn automatic_move(&self) -> Option<Pit> {
        let moves = self.game.pits().len();
        let challenge = self.challenge().filter(|it| it.skipped_from.is_some_and(|at| at <= moves));
        let repeated = challenge.and_then(|challenge| challenge.next_move(&self.game));
        repeated.or_else(|| Level::Classic.instant_move(&self.game, self.random_seed()))
    }

    fn substitute(&mut self, substitute: Level) -> Result<(), ActionError> {
        self.require_unfinished()?;
        let Kind::Computer { level, origin } = &mut self.kind else {
            return Err(ActionError::Unavailable);
        };
        *level = substitute;
        // Scores against two different levels cannot be compared, so a challenge ends here. It
        // continues as practice, because the moves so far may have been copied from its link.
        if matches!(origin, Origin::Challenge(_)) {
            *origin = Origin::Practice { given_moves: self.game.pits().len() };
        }
        Ok(())
    }

    fn rename(&mut self, renamed: Names) -> Result<(), ActionError> {
        self.require_unfinished()?;
        require(self.is_remote() && self.is_player(), ActionError::Unavailable)?;
        let side = self.near_side();
        require(renamed != *self.names(), ActionError::Repeated)?;
        *self.names_mut().ok_or(ActionError::Unavailable)? = renamed;
        if let Some(Series { renames, .. }) = self.series_mut() {
            renames[side] = renames[side].saturating_add(1);
        }
        Ok(())
    }

    fn resign(&mut self) -> Result<(), ActionError> {
        self.require_unfinished()?;
        require(self.can_resign(), ActionError::Unavailable)?;
        self.end_by(EndReason::Resigned(self.near_side().into()))
    }

    fn end_by(&mut self, reason: EndReason) -> Result<(), ActionError> {
        *self = self.clone().ended_by(reason).ok_or(ActionError::Unavailable)?;
        Ok(())
    }

    fn require_series(&mut self) -> Result<&mut Series, ActionError> {
        self.series_mut().ok_or(ActionError::Unavailable)
    }

    fn answer_rematch(&mut self, answer: Rematch) -> Result<(), ActionError> {
        require(self.is_over() && self.is_player(), ActionError::Unavailable)?;
        let side = self.near_side();
        require(self.require_series()?.answer(side, answer), ActionError::Unavailable)?;
        rematch::start_if_agreed(self);
        Ok(())
    }

    fn take_seat(&mut self, side: Side, role: Role, now: Time) -> Result<(), ActionError> {
        let is_seated = (self.near_side(), self.local().role) == (side, role);
        require(!is_seated, ActionError::Repeated)?;
        *self = self.seen_by(side);
        let series = self.require_series()?;
        if side == GUEST && !series.has_guest {
            series.has_guest = true;
            series.joined_at = Some(now);
        }
        series.local =
            LocalState { role, last_heard: series.local.last_heard, ..LocalState::default() };
        rematch::start_if_agreed(self);
        Ok(())
    }
}

fn require(condition: bool, error: ActionError) -> Result<(), ActionError> {
    if condition { Ok(()) } else { Err(error) }
}
