//! Offering, withdrawing, declining and starting the next game of a series.

use super::{ending::Ending, series::Series};
use crate::{
    game::{kind::Transport, session::Session},
    rules::{BySide, Game, Position, Side, keywords},
};

keywords! {
    /// What one player has said about a rematch. In a merge, and between two offers, the value that
    /// is declared later here wins, so the order is part of the protocol.
    Rematch, "the rematch" {
        #[default]
        NewBoard = "new",
        SameBoard = "same",
        Withdrawn = "withdrawn",
        Declined = "declined",
    }
}

impl Rematch {
    pub fn is_offer(self) -> bool {
        matches!(self, Self::NewBoard | Self::SameBoard)
    }
}

impl Series {
    /// The offer that `side` has made, unless it has been withdrawn or declined.
    pub(super) fn offer_by(&self, side: Side) -> Option<Rematch> {
        self.offers[side].filter(|_| !self.is_offer_cancelled())
    }

    fn is_offer_cancelled(&self) -> bool {
        Side::ALL.iter().any(|&side| self.offers[side].is_some_and(|it| !it.is_offer()))
    }

    /// Records what `side` says, and returns whether that made sense.
    pub(in crate::game) fn answer(&mut self, side: Side, answer: Rematch) -> bool {
        let is_possible = match answer {
            Rematch::NewBoard | Rematch::SameBoard => self.offer_by(side).is_none(),
            Rematch::Withdrawn => self.offer_by(side).is_some(),
            Rematch::Declined => self.offer_by(!side).is_some(),
        };
        if is_possible {
            if self.is_offer_cancelled() {
                self.earlier_offers = self.earlier_offers.saturating_add(1);
                self.offers = BySide::default();
            }
            self.offers[side] = Some(answer);
        }
        is_possible
    }
}

/// Replaces a finished game with its rematch, if both sides have offered one. A watcher waits for
/// the players to do so, since one of them may be withdrawing at this moment.
pub(in crate::game) fn start_if_agreed(session: &mut Session) {
    let south = session.rematch_offered_by(Side::South);
    let north = session.rematch_offered_by(Side::North);
    if let Some((south, north)) = south.zip(north).filter(|_| session.is_player()) {
        *session = next_game(session, south.max(north));
    }
}

fn next_game(previous: &Session, board: Rematch) -> Session {
    let mut next = previous.rematch();
    if board == Rematch::SameBoard && previous.can_rematch_on_same_board() {
        let start = Position::new(previous.game.start().holes(), next.setup.first);
        let start = start.expect("the same holes were a valid start before");
        next.set_game(Game::set_up(start, next.setup.house.variant));
    }
    let Some(series) = previous.series() else { return next };
    next.with_transport(Transport::Live(Box::new(Series {
        round: series.round.saturating_add(1),
        wins: previous.series_score(),
        previous: Some(Ending::of(previous)),
        offers: BySide::default(),
        earlier_offers: 0,
        ..series.clone()
    })))
}
