//! The questions that can be asked of a live game, and the copies of it that are sent and kept.

use super::{
    channel::Channel,
    local::{LocalState, Role},
    rematch::Rematch,
    series::{Purpose, Series},
};
use crate::{
    game::{
        house_rules::Deal, kind::Transport, outcome::Outcome, session::Session, turns::whole_turns,
    },
    rules::{BySide, Game, Side},
};

impl Session {
    pub fn channel(&self) -> Option<Channel> {
        self.series().map(|series| series.channel)
    }

    /// How many games of the series came before this one.
    pub fn round(&self) -> u16 {
        self.series().map_or(0, |series| series.round)
    }

    /// This browser's own state of the series. Any other kind of game has the default one.
    pub fn local(&self) -> LocalState {
        self.series().map(|series| series.local).unwrap_or_default()
    }

    /// Whether the person at this device plays in the game, rather than only looking at it.
    pub fn is_player(&self) -> bool {
        self.local().role == Role::Player
    }

    /// The offer of a rematch that `side` has made, unless it was withdrawn or declined.
    pub fn rematch_offered_by(&self, side: Side) -> Option<Rematch> {
        self.series().filter(|_| self.is_over())?.offer_by(side)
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

    /// Whether the friend has yet to accept the invitation.
    pub fn awaits_guest(&self) -> bool {
        self.series().is_some_and(|series| !series.has_guest)
    }

    /// Whether different people accepted the invitation in these two copies.
    pub fn has_other_guest(&self, other: &Self) -> bool {
        let joined_at = |session: &Self| session.series()?.joined_at;
        joined_at(self).zip(joined_at(other)).is_some_and(|(ours, theirs)| ours != theirs)
    }

    /// Whether the player has something to do or to look at: a move, an offer, or unread news.
    pub fn needs_attention(&self) -> bool {
        let has_offer = self.rematch_offered_by(!self.near_side()).is_some() && self.is_player();
        has_offer || self.local().is_unread || self.awaits_player() && !self.awaits_guest()
    }

    /// Whether anything is left to happen in this remote game, or to be looked at.
    pub fn is_open(&self) -> bool {
        let has_offered = self.rematch_offered_by(self.near_side()).is_some() && self.is_player();
        !self.is_over() || has_offered || self.needs_attention()
    }

    /// The moves that the friend is told about. A turn is held back until it is complete.
    pub(super) fn shared_moves(&self) -> Game {
        if self.is_over() { self.game.clone() } else { whole_turns(&self.game) }
    }

    /// Whether the two copies agree on everything that the players share.
    pub fn has_same_news(&self, other: &Self) -> bool {
        (self.id, self.resigned(), self.names()) == (other.id, other.resigned(), other.names())
            && self.series().map(Series::shared) == other.series().map(Series::shared)
            && self.shared_moves() == other.shared_moves()
    }

    /// The copy to send to the friend, through the relay or as a link.
    pub fn copy_to_send(&self) -> Self {
        let mut copy = Self { game: self.shared_moves(), ..self.for_friend() };
        let purpose = if self.local().is_seen { Purpose::Receipt } else { Purpose::News };
        if let Some(series) = copy.series_mut() {
            series.sent_as = self.is_player().then_some(purpose);
        }
        copy
    }

    /// Who wrote this copy and why, if it came from [`Session::copy_to_send`].
    pub fn sender(&self) -> Option<(Side, Purpose)> {
        Some((!self.near_side(), self.series()?.sent_as?))
    }

    /// The copy to store when a game arrives that this browser does not have yet.
    pub fn first_copy(mut self) -> Self {
        if let Some(series) = self.series_mut() {
            series.sent_as = None;
        }
        self
    }

    /// Takes the player's seat and the result from the history's copy of this live game.
    pub fn resume_from(&mut self, recorded: &Self) {
        let Some(series) = self.series_mut().filter(|_| recorded.was_live()) else { return };
        series.has_guest = true;
        series.local.role = Role::Player;
        *self = self.seen_by(recorded.near_side());
        self.join_moves(recorded);
    }

    /// The copy to keep in the history, which must not contain the channel's secret key.
    pub fn without_key(&self) -> Self {
        if self.is_live() { self.clone().with_transport(Transport::WasLive) } else { self.clone() }
    }

    /// Whether this is the history's copy of a live game.
    pub fn was_live(&self) -> bool {
        self.remote().is_some_and(|remote| remote.transport == Transport::WasLive)
    }
}
