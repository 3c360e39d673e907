//! Plays a move, by the rules of any game: the sowing, the last seed's effect and the ending.

use super::{
    BySide, Ending, Event, GameType, Hole, Landing, Pit, Position, Side, Transfer, Variant, kalah,
    oware, sowing::Sower,
};

/// The reason why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The pit has no seeds.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The opponent's row is empty, and the pit's seeds would not reach it.
    #[error("pit {0} does not reach the other row, which is empty and must be fed")]
    MustFeed(Pit),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// A legal move and its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who moved.
    pub side: Side,
    /// The pit played.
    pub pit: Pit,
    /// What the last seed did.
    pub landing: Landing,
    /// Why the game ended, if the move ended it.
    pub ending: Option<Ending>,
    /// If the move ended the game: who swept their row, and how many seeds it held. In Oware both
    /// rows may hold seeds. This is then the fuller row, and [`Move::swept`] gives each.
    pub sweep: Option<(Side, u8)>,
    /// The position before the move.
    pub before: Position,
    /// The position after the move, including any sweep.
    pub after: Position,
    swept: BySide<u8>,
    variant: Variant,
}

impl Move {
    /// The holes that received a seed, in order.
    pub fn path(&self) -> impl Iterator<Item = Hole> + use<> {
        self.sowing_events().filter_map(|event| match event {
            Event::Sow { to, .. } => Some(to),
            _ => None,
        })
    }

    /// Whether the mover is to move again.
    pub fn goes_again(&self) -> bool {
        self.after.to_move() == Some(self.side)
    }

    /// Whether seeds were picked up again on the way, as in avalanche.
    pub fn is_relay(&self) -> bool {
        self.events().any(|event| matches!(event, Event::Relay { .. }))
    }

    /// Whether the move captured several pits of the opponent's row, as in Oware.
    pub fn takes_a_chain(&self) -> bool {
        matches!(self.landing, Landing::Take { pits, .. } if pits.first != pits.last)
    }

    /// Whether the sowing came back to its own pit and skipped it, as in Oware.
    pub fn skips_its_pit(&self) -> bool {
        self.sowing_events().any(|event| matches!(event, Event::Skip(_)))
    }

    /// The pits and seeds that the move captured, if any.
    pub fn capture(&self) -> Option<Transfer> {
        self.landing_event()?.transfer()
    }

    /// The seeds that `side` swept up if the move ended the game, and otherwise 0.
    pub fn swept(&self, side: Side) -> u8 {
        self.swept[side]
    }

    /// The steps of the move, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<> {
        let sweep = |side, seeds| Event::Sweep { side, seeds };
        let larger = self.sweep.map(|(side, seeds)| sweep(side, seeds));
        let other_side = self.sweep.map(|(side, _)| !side).filter(|&side| self.swept(side) > 0);
        let smaller = other_side.map(|side| sweep(side, self.swept(side)));
        self.sowing_events().chain([self.landing_event(), smaller, larger].into_iter().flatten())
    }

    /// The event that shows what the last seed did, unless it did nothing.
    pub fn landing_event(&self) -> Option<Event> {
        let side = self.side;
        match self.landing {
            Landing::FreeTurn if self.goes_again() => Some(Event::FreeTurn(side)),
            Landing::Capture { pit, seeds } => Some(Event::Capture { side, pit, seeds }),
            Landing::Empty(pit) => Some(Event::EmptyLanding { side, pit }),
            Landing::Take { pits, seeds } => Some(Event::Take { pits, seeds }),
            Landing::GrandSlam(pits) => Some(Event::GrandSlam(pits)),
            Landing::FreeTurn | Landing::Plain => None,
        }
    }

    /// The rules by which the move was played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The same move, ending the game.
    pub(super) fn ended_by(mut self, ending: Ending) -> Self {
        self.swept = self.after.sweep();
        let sweeper = if self.swept.south > self.swept.north { Side::South } else { Side::North };
        Self { ending: Some(ending), sweep: Some((sweeper, self.swept[sweeper])), ..self }
    }

    fn sowing_events(&self) -> Sower {
        Sower::new(self.before, self.pit, self.variant)
    }
}

impl Position {
    /// Plays one of the mover's pits under the rules of `variant`. A relay counts as one move.
    ///
    /// A position does not know the moves that led to it, so only a [`Game`](super::Game) ends by
    /// repetition.
    pub fn play_by(&self, pit: Pit, variant: Variant) -> Result<Move, IllegalMove> {
        self.check(pit)?;
        let side = self.turn;
        let mut sower = Sower::new(*self, pit, variant);
        sower.by_ref().for_each(drop);
        let mut after = sower.board;
        let landing = match variant.game_type() {
            GameType::Kalah => kalah::land(&mut after, sower.at, variant.capture()),
            GameType::Oware => oware::land(&mut after, sower.at),
        };
        if landing != Landing::FreeTurn {
            after.turn = !side;
        }
        let played = Move {
            side,
            pit,
            landing,
            ending: None,
            sweep: None,
            before: *self,
            after,
            swept: BySide::default(),
            variant,
        };
        Ok(after.ending_by(variant).map_or(played, |ending| played.ended_by(ending)))
    }

    /// Every legal move under the rules of `variant`.
    pub fn moves_by(&self, variant: Variant) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter_map(move |pit| position.play_by(pit, variant).ok())
    }

    /// Returns the reason why the mover cannot play `pit`, if there is one.
    ///
    /// This needs no variant, because only Oware goes on once a row is empty.
    pub fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        match self.seeds(Hole::Pit(side, pit)) {
            0 => Err(IllegalMove::EmptyPit(pit)),
            seeds if seeds + pit.number() <= 6 && self.row_total(!side) == 0 => {
                Err(IllegalMove::MustFeed(pit))
            }
            _ => Ok(()),
        }
    }

    /// Why the game would end on this board, if it would.
    pub(super) fn ending_by(&self, variant: Variant) -> Option<Ending> {
        match variant.game_type() {
            GameType::Kalah => kalah::ending(self),
            GameType::Oware => oware::ending(self),
        }
    }
}
