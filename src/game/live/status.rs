//! The questions that can be asked of a live game, and the copies of it that are sent and kept.

use super::{
    channel::Channel,
    series::{Digest, Rematch},
};
use crate::{
    game::{
        checksum::checksum, house_rules::Deal, kind::Transport, outcome::Outcome, session::Session,
        turns::last_turn,
    },
    rules::{BySide, Side},
};

/// The player who invites is South in every game of a series, so the guest is North.
const GUEST: Side = Side::North;

impl Session {
    pub fn channel(&self) -> Option<Channel> {
        self.series().map(|series| series.channel)
    }

    /// How many games of the series came before this one.
    pub fn round(&self) -> u16 {
        self.series().map_or(0, |series| series.round)
    }

    pub fn rematch_offered_by(&self, side: Side) -> Option<Rematch> {
        self.series()?.offers[side]
    }

    /// Only a random board is offered again, because a fair one is proven for one first mover.
    pub fn can_rematch_on_same_board(&self) -> bool {
        self.setup.house.deal == Deal::Random
    }

    /// How many games each side had won before this one.
    pub fn earlier_score(&self) -> BySide<u16> {
        self.series().map(|series| series.wins).unwrap_or_default()
    }

    /// How many games each side has won, including this one.
    pub fn series_score(&self) -> BySide<u16> {
        let earlier = self.earlier_score();
        let has_won = |side: Side| self.outcome_for(side) == Some(Outcome::Win);
        BySide::from_fn(|side| earlier[side].saturating_add(has_won(side).into()))
    }

    /// Whether the friend has yet to open the invitation.
    pub fn awaits_guest(&self) -> bool {
        self.series().is_some_and(|series| !series.has_guest)
    }

    /// Whether to offer the player a way to add their name. The offer ends with their first move.
    pub fn could_give_a_name(&self) -> bool {
        self.names().of(self.near_side()).is_empty() && !self.is_under_way()
    }

    /// Whether the friend is waiting for this player to move, or to answer an offer of a rematch.
    pub fn is_friend_waiting(&self) -> bool {
        let has_offered = self.rematch_offered_by(!self.near_side()).is_some();
        has_offered || self.awaits_player() && !self.awaits_guest()
    }

    /// The digest of what `side` has done: their finished turns, name, resignation and offer.
    pub fn digest_of(&self, side: Side) -> Digest {
        let turn_ends = self.game.history().enumerate().filter(|(_, it)| !it.goes_again());
        let own_last = turn_ends.filter(|(_, it)| it.side == side).last();
        let moves = self.game.until(own_last.map_or(0, |(index, _)| index + 1)).notation();
        let offer = self.rematch_offered_by(side).map_or("", Rematch::word);
        let has_joined = side == GUEST && !self.awaits_guest();
        let has_resigned = self.resigned() == Some(side);
        let name = self.names().of(side);
        let text = format!("{} {moves} {offer} {has_joined} {has_resigned} {name}", self.id);
        Digest(checksum(&text))
    }

    /// Whether the player has done something that the relay has not accepted yet.
    pub fn has_unposted_change(&self) -> bool {
        self.series().is_some_and(|it| it.posted != Some(self.digest_of(self.near_side())))
    }

    /// The copy to send to the friend. If the player is in the middle of a turn, with a free move
    /// still to make, that turn is left out until it is complete.
    pub fn copy_to_send(&self) -> Self {
        let mut copy = self.for_friend();
        let turn = last_turn(self.game.history());
        if self.awaits_player() && turn.iter().all(|played| played.side == self.near_side()) {
            copy.set_game(self.game.until(self.game.pits().len() - turn.len()));
        }
        copy
    }

    /// Notes that the guest has arrived, if this browser plays the guest's side.
    pub fn joined(mut self) -> Self {
        let is_guest = self.near_side() == GUEST;
        if let Some(series) = self.series_mut() {
            series.has_guest |= is_guest;
        }
        self
    }

    /// The copy to keep in the history, which must not contain the channel's secret key.
    pub fn without_key(&self) -> Self {
        if self.is_live() { self.clone().with_transport(Transport::WasLive) } else { self.clone() }
    }

    /// Whether this is a later game of the series, or the same game with no move changed.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.round() > earlier.round() || self.game.continues(&earlier.game)
    }

    /// A key that orders the states of a series from the earliest to the latest.
    pub fn progress(&self) -> (u16, bool, usize) {
        (self.round(), self.is_over(), self.game.pits().len())
    }
}
