//! The next game of a series, which starts once both players have asked for it.

use super::Live;
use crate::{
    game::{
        choices,
        outcome::Outcome,
        session::{Deal, Refusal, Session},
    },
    rules::{BySide, Game, Position, Side, keywords},
};

keywords! {
    /// Where two offers cross, the later value stands.
    Rematch, "the rematch" {
        #[default]
        NewBoard = "new",
        SameBoard = "same",
    }
}

impl Session {
    /// Only a random board is worth keeping: a fair one is proven for one first mover.
    pub fn can_keep_its_board(&self) -> bool {
        self.deal == Deal::Random
    }

    /// The games that each side had won in the series, before this one.
    pub fn earlier_score(&self) -> BySide<u16> {
        self.live.as_ref().map(|live| live.wins).unwrap_or_default()
    }

    pub fn series_score(&self) -> BySide<u16> {
        let earlier = self.earlier_score();
        let has_won = |side: Side| self.outcome_for(side) == Some(Outcome::Win);
        BySide::from_fn(|side| earlier[side].saturating_add(has_won(side).into()))
    }
}

pub(in crate::game) fn offer(ours: &Session, board: Rematch) -> Result<Session, Refusal> {
    let mut next = ours.clone();
    let live = next.live.as_mut().filter(|_| ours.is_over()).ok_or(Refusal::OutOfTurn)?;
    live.offers[ours.near_side()].get_or_insert(board);
    Ok(start_if_agreed(next))
}

pub(super) fn start_if_agreed(session: Session) -> Session {
    let offers =
        session.rematch_offered_by(Side::South).zip(session.rematch_offered_by(Side::North));
    offers.map(|(south, north)| next_game(&session, south.max(north))).unwrap_or(session)
}

pub(super) fn next_game(previous: &Session, board: Rematch) -> Session {
    let mut next = choices::rematch(previous);
    if board == Rematch::SameBoard && previous.can_keep_its_board() {
        let start = Position::new(previous.game.start().holes(), next.game.rules().first);
        next.game = Game::set_up(start.expect("it was a start before"), next.game.variant());
    }
    next.live = previous.live.as_ref().map(|live| {
        Box::new(Live {
            has_guest: true,
            round: live.round.saturating_add(1),
            wins: previous.series_score(),
            ..Live::new(live.channel)
        })
    });
    next
}
