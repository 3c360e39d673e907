//! A live game is a game by link whose links travel through a relay. It and its rematches are a
//! series, with one channel.

mod channel;
pub(super) mod receive;
pub(super) mod rematch;

pub use channel::Channel;
pub use rematch::Rematch;
use serde::{Deserialize, Serialize};

use super::{checksum::checksum, session::Session, turns::last_turn};
use crate::rules::{BySide, Side};

/// Whoever invites plays South in every game of the series.
const GUEST: Side = Side::North;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    pub channel: Channel,
    /// Whether the friend has opened the invitation.
    pub has_guest: bool,
    /// How many games came before this one.
    pub round: u16,
    /// Of those games.
    pub wins: BySide<u16>,
    pub offers: BySide<Option<Rematch>>,
    /// The latest of this player's news that the relay took.
    pub posted: Option<News>,
}

impl Live {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            has_guest: false,
            round: 0,
            wins: BySide::default(),
            offers: BySide::default(),
            posted: None,
        }
    }
}

/// A digest of all that one player has done in a game. It changes when the other must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News(u32);

impl Session {
    pub fn channel(&self) -> Option<Channel> {
        self.live.as_ref().map(|live| live.channel)
    }

    pub fn round(&self) -> u16 {
        self.live.as_ref().map_or(0, |live| live.round)
    }

    pub fn rematch_offered_by(&self, side: Side) -> Option<Rematch> {
        self.live.as_ref()?.offers[side]
    }

    pub fn awaits_guest(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.has_guest)
    }

    pub fn can_resign(&self) -> bool {
        self.live.is_some() && !self.awaits_guest() && !self.is_over()
    }

    /// The offer stands until the player's first move, so that it does not nag.
    pub fn could_give_a_name(&self) -> bool {
        self.names.of(self.near_side()).is_empty() && !self.is_under_way()
    }

    /// Whether the friend waits for this player: to move, or to answer an offer.
    pub fn is_called(&self) -> bool {
        let is_asked = self.rematch_offered_by(!self.near_side()).is_some();
        is_asked || self.awaits_player() && !self.awaits_guest()
    }

    pub fn news_of(&self, side: Side) -> News {
        let turn_ends = self.game.history().enumerate().filter(|(_, it)| !it.goes_again());
        let own_moves = turn_ends.filter(|(_, it)| it.side == side).last();
        let moves = self.game.until(own_moves.map_or(0, |(index, _)| index + 1)).notation();
        let offer = self.rematch_offered_by(side).map_or("", Rematch::word);
        let has_come = side == GUEST && !self.awaits_guest();
        let has_resigned = self.resigned == Some(side);
        let name = self.names.of(side);
        News(checksum(&format!("{} {moves} {offer} {has_come} {has_resigned} {name}", self.id)))
    }

    pub fn is_unsent(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.posted != Some(self.news_of(self.near_side())))
    }

    /// What the friend is sent. A turn is told once it is whole.
    pub fn letter(&self) -> Self {
        let turn = last_turn(self.game.history());
        let is_mid_turn = self.awaits_player() && turn.iter().all(|it| it.side == self.near_side());
        let told = self.game.pits().len() - if is_mid_turn { turn.len() } else { 0 };
        Self { game: self.game.until(told), ..self.for_friend() }
    }

    /// As a browser has it that has just opened it for the first time.
    pub fn joined(mut self) -> Self {
        let is_guest = self.near_side() == GUEST;
        if let Some(live) = &mut self.live {
            live.has_guest |= is_guest;
        }
        self
    }

    /// As the history keeps it, which is without the key.
    pub fn for_record(&self) -> Self {
        Self { live: None, was_live: self.was_live || self.live.is_some(), ..self.clone() }
    }

    /// Whether this is a later game of the series, or the same one with any number of moves added.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.round() > earlier.round() || self.game.continues(&earlier.game)
    }

    /// Orders the states of a series by how far they have come.
    pub fn progress(&self) -> (u16, bool, usize) {
        (self.round(), self.is_over(), self.game.pits().len())
    }
}
