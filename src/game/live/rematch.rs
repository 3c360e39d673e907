//! The next game of a series, which starts once both players have asked for it.

use super::series::{Rematch, Series};
use crate::{
    game::{kind::Transport, session::Session},
    rules::{Game, Position, Side},
};

/// Replaces the session with its rematch, if both sides have offered one.
pub(in crate::game) fn start_if_agreed(session: &mut Session) {
    let south = session.rematch_offered_by(Side::South);
    let north = session.rematch_offered_by(Side::North);
    if let Some((south, north)) = south.zip(north) {
        *session = next_game(session, south.max(north));
    }
}

pub(super) fn next_game(previous: &Session, board: Rematch) -> Session {
    let mut next = previous.rematch();
    if board == Rematch::SameBoard && previous.can_rematch_on_same_board() {
        let start = Position::new(previous.game.start().holes(), next.setup.first);
        let start = start.expect("the same holes were a valid start before");
        next.set_game(Game::set_up(start, next.setup.house.variant));
    }
    let Some(series) = previous.series() else { return next };
    next.with_transport(Transport::Live(Box::new(Series {
        has_guest: true,
        round: series.round.saturating_add(1),
        wins: previous.series_score(),
        ..Series::new(series.channel)
    })))
}
