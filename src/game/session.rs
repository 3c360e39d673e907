//! The state of one game, and the questions that can be asked of it.

use super::{
    challenge::Challenge,
    head_start::HeadStart,
    house_rules::HouseRules,
    id::GameId,
    kind::{Kind, Origin, Remote, Transport},
    live::series::Series,
    names::Names,
    outcome::Outcome,
    resignation::Resigned,
    setup::Setup,
    time::{LAST_TIME, Time},
};
use crate::{
    engine::levels::Level,
    rules::{Game, Side},
};

/// One game with everything that is known about it: its setup, moves, players and ending.
///
/// A game in play changes in two ways: [`Session::reduce`] gives the state after an action, and
/// [`super::merge::merge`] gives the state after another copy of the game has arrived. Games start
/// in [`super::new_game`]. [`Session::new`] and the `with_` methods are for rebuilding a game from
/// storage or from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) id: GameId,
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) kind: Kind,
    pub(super) help: Help,
    /// `None` while the game is unfinished.
    pub(super) end: Option<End>,
    /// Goes up with every change, so that a late computer move or an outdated tab is recognised.
    pub(super) revision: u32,
}

/// The kinds of help that the player has used. Any of them rules out a crown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hint: bool,
    /// A warning about a capture was shown, against an opponent where that counts as help.
    pub warning: bool,
    /// Merging reads this too: after an undo, the copy with fewer moves may be the newer one.
    pub undo: bool,
}

/// How and when a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct End {
    pub reason: EndReason,
    /// `None` until [`Session::dated`] is called, because a link carries no dates.
    pub time: Option<Time>,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    PlayedOut,
    /// The winner was decided after `from` moves, and the rest were played automatically.
    Skipped {
        from: usize,
    },
    Resigned(Resigned),
}

/// Identifies one state of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateId {
    pub game: GameId,
    pub revision: u32,
}

impl Session {
    pub fn new(id: GameId, setup: Setup, game: Game, kind: Kind) -> Self {
        let end = played_out(&game);
        Self { id, setup, game, kind, help: Help::default(), end, revision: 0 }
    }

    /// Says why the game ended. Returns `None` if this game cannot have ended that way.
    pub fn ended_by(self, reason: EndReason) -> Option<Self> {
        let is_board_finished = self.game.position().is_over();
        let is_possible = match reason {
            EndReason::PlayedOut => is_board_finished,
            EndReason::Skipped { from } => {
                is_board_finished && from < self.game.pits().len() && !self.is_remote()
            }
            EndReason::Resigned(_) => !is_board_finished && self.is_remote(),
        };
        is_possible.then_some(Self { end: Some(End { reason, time: None }), ..self })
    }

    /// Restores the fields that only a stored game has.
    pub fn with_history(self, help: Help, revision: u32) -> Self {
        Self { help, revision, ..self }
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// Notes that the game changed at this time. A game that already has an end time keeps it.
    ///
    /// `reduce` and `merge` call this. A finished game from a link needs it before it is stored.
    pub fn dated(mut self, now: Time) -> Self {
        let now = now.min(LAST_TIME);
        let can_change = self.end.is_none() || self.is_live();
        if let Kind::Remote(remote) = &mut self.kind {
            remote.updated = can_change.then_some(now);
        }
        self.with_end_at(now)
    }

    /// Gives a finished game its end time, unless it has one already.
    pub fn with_end_at(mut self, time: Time) -> Self {
        if let Some(end) = &mut self.end {
            end.time.get_or_insert(time);
        }
        self
    }

    /// Replaces the moves, and ends the game if they reach the end of the board.
    pub(super) fn set_game(&mut self, game: Game) {
        self.end = played_out(&game);
        self.game = game;
    }

    /// Marks this state as the one after `previous`.
    pub(super) fn into_revision_after(mut self, previous: &Self, now: Time) -> Self {
        self.revision = previous.revision.wrapping_add(1);
        // Delivery notes must not change the date, or a game that is resent would never expire.
        if self.is_live() && self.has_same_news(previous) {
            return self;
        }
        if let Some(series) = self.series_mut() {
            series.local.note_change();
        }
        self.dated(now)
    }

    pub(super) fn names_mut(&mut self) -> Option<&mut Names> {
        match &mut self.kind {
            Kind::Computer { .. } => None,
            Kind::SameDevice { names } | Kind::Remote(Remote { names, .. }) => Some(names),
        }
    }

    pub(super) fn series_mut(&mut self) -> Option<&mut Series> {
        match &mut self.kind {
            Kind::Remote(Remote { transport: Transport::Live(series), .. }) => Some(series),
            _ => None,
        }
    }

    /// The same remote game as the player of `side` has it.
    pub fn seen_by(&self, side: Side) -> Self {
        let mut session = self.clone();
        if let Kind::Remote(remote) = &mut session.kind {
            remote.side = side;
        }
        session
    }

    /// The same remote game as the friend has it.
    pub fn for_friend(&self) -> Self {
        self.seen_by(!self.near_side())
    }

    /// The same remote game, carried in another way.
    pub fn with_transport(mut self, transport: Transport) -> Self {
        if let Kind::Remote(remote) = &mut self.kind {
            remote.transport = transport;
        }
        self
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn state_id(&self) -> StateId {
        StateId { game: self.id, revision: self.revision }
    }

    pub fn level(&self) -> Option<Level> {
        if let Kind::Computer { level, .. } = self.kind { Some(level) } else { None }
    }

    /// In a practice game, how many moves were made before the player took over.
    pub fn given_moves(&self) -> Option<usize> {
        match self.kind {
            Kind::Computer { origin: Origin::Practice { given_moves }, .. } => Some(given_moves),
            _ => None,
        }
    }

    pub fn is_practice(&self) -> bool {
        self.given_moves().is_some()
    }

    /// The challenge that this game tries to beat.
    pub fn challenge(&self) -> Option<&Challenge> {
        match &self.kind {
            Kind::Computer { origin: Origin::Challenge(challenge), .. } => Some(challenge),
            _ => None,
        }
    }

    pub fn is_same_device(&self) -> bool {
        matches!(self.kind, Kind::SameDevice { .. })
    }

    pub fn remote(&self) -> Option<&Remote> {
        if let Kind::Remote(remote) = &self.kind { Some(remote) } else { None }
    }

    pub fn is_remote(&self) -> bool {
        self.remote().is_some()
    }

    /// The live series that this game belongs to.
    pub fn series(&self) -> Option<&Series> {
        if let Transport::Live(series) = &self.remote()?.transport { Some(series) } else { None }
    }

    pub fn is_live(&self) -> bool {
        self.series().is_some()
    }

    pub fn names(&self) -> &Names {
        static NO_NAMES: Names = Names::NONE;
        match &self.kind {
            Kind::Computer { .. } => &NO_NAMES,
            Kind::SameDevice { names } | Kind::Remote(Remote { names, .. }) => names,
        }
    }

    /// The side that is drawn at the bottom of the board.
    pub fn near_side(&self) -> Side {
        self.remote().map_or(Side::South, |remote| remote.side)
    }

    /// Whether a person at this device plays `side`.
    pub fn is_played_here(&self, side: Side) -> bool {
        self.is_same_device() || side == self.near_side() && self.is_player()
    }

    /// The head start, unless this is practice, where the board was simply given.
    pub fn head_start(&self) -> Option<HeadStart> {
        self.setup.house.head_start.filter(|_| !self.is_practice())
    }

    /// Whether the game has the standard rules and starting board, whoever moves first.
    pub(crate) fn is_standard(&self) -> bool {
        HouseRules::from(self.game.rules()).are_usual() && !self.game.is_set_up()
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// Whether starting another game would lose a move that a person at this device has made.
    pub fn is_under_way(&self) -> bool {
        let mut played = self.game.history().skip(self.given_moves().unwrap_or(0));
        !self.is_over() && played.any(|it| self.is_played_here(it.side))
    }

    /// Whether the player's attention belongs to this game, so that nothing else is suggested.
    pub fn is_in_play(&self) -> bool {
        self.is_remote() || self.is_under_way()
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        let to_move = self.game.position().to_move().filter(|_| !self.is_over());
        to_move.is_some_and(|side| self.is_played_here(side))
    }

    pub fn ended_at(&self) -> Option<Time> {
        self.end?.time
    }

    /// When the game ended or, for an unfinished remote game, when it last changed.
    pub fn date(&self) -> Option<Time> {
        self.ended_at().or_else(|| self.remote()?.updated)
    }

    /// When a remote game last changed. For a live game that includes talk of a rematch.
    pub fn last_change(&self) -> Time {
        self.remote().and_then(|remote| remote.updated).or(self.ended_at()).unwrap_or(0)
    }

    pub fn resigned(&self) -> Option<Resigned> {
        if let EndReason::Resigned(who) = self.end?.reason { Some(who) } else { None }
    }

    /// If the player skipped to the end, the number of moves played before that.
    pub fn skipped_from(&self) -> Option<usize> {
        if let EndReason::Skipped { from } = self.end?.reason { Some(from) } else { None }
    }

    /// The game without any moves that were played automatically. Only this part is reviewed.
    pub fn without_skipped_moves(&self) -> Game {
        self.game.until(self.skipped_from().unwrap_or(usize::MAX))
    }

    /// The result for the near side, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_for(self.near_side())
    }

    pub(super) fn outcome_for(&self, side: Side) -> Option<Outcome> {
        let Some(resigned) = self.resigned() else {
            return Outcome::of(&self.game.position(), side);
        };
        Some(match resigned.loser() {
            Some(loser) if loser == side => Outcome::Loss,
            Some(_) => Outcome::Win,
            None => Outcome::Draw,
        })
    }

    /// The result, if the game counts in the record: it is against the computer and not practice.
    pub fn counted_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.level().is_some() && !self.is_practice())
    }
}

fn played_out(game: &Game) -> Option<End> {
    game.position().is_over().then_some(End { reason: EndReason::PlayedOut, time: None })
}
