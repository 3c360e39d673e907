//! Helpers for the tests of live games: two friends, each with a browser, who exchange messages.

use mancala::{
    game::{
        choices::{Choices, Mode},
        house_rules::HouseRules,
        id::GameId,
        kind::Transport,
        live::{channel::Channel, series::Series},
        merge::Source,
        names::Names,
        play::Action,
        session::Session,
    },
    record::{
        archive::Archive,
        live,
        ongoing::{self, Arrival},
    },
    relay::messenger::Messenger,
    rules::Side,
};

use crate::support::*;

pub const NOW: u64 = 1_000_000_000_000;

pub fn channel(number: u8) -> Channel {
    Channel::from_random([number; 28])
}

/// The transport of a new live series on this channel.
pub fn live_on(channel: Channel) -> Transport {
    Transport::Live(Box::new(Series::new(channel)))
}

/// A new live game on channel 1, as Ana has it when she invites a friend.
pub fn invitation(house: HouseRules) -> Session {
    let names = Names::new("Ana", "");
    let choices = Choices { mode: Mode::Remote, house, names, ..Choices::default() };
    choices.start(GameId(7), Side::South).with_transport(live_on(channel(1)))
}

/// One browser tab of one player in the live game on channel 1.
pub struct Friend {
    pub storage: Storage,
    pub archive: Archive,
    pub messenger: Messenger,
}

impl Friend {
    /// A new tab in the browser that has this storage.
    pub fn in_new_tab(storage: &Storage) -> Self {
        Self { storage: storage.clone(), archive: storage.tab(), messenger: Messenger::default() }
    }

    /// A new browser in which this link has been opened.
    pub fn from_link(link: &str) -> Self {
        let mut friend = Self::in_new_tab(&Storage::default());
        friend.open(link);
        friend
    }

    /// The inviter and the guest, before they have exchanged any messages.
    pub fn pair(house: HouseRules) -> [Self; 2] {
        let invitation = invitation(house);
        [invitation.clone(), invitation.copy_to_send()].map(|it| Self::from_link(&turn_link(it)))
    }

    pub fn open(&mut self, link: &str) -> Arrival {
        ongoing::receive(&mut self.archive, read_turn(link), Source::Link, NOW).1
    }

    pub fn game(&mut self) -> Session {
        live::find(&mut self.archive, channel(1)).unwrap()
    }

    /// Applies an action to the game, and returns whether it was allowed.
    pub fn act(&mut self, action: Action) -> bool {
        let ours = self.game();
        ongoing::dispatch(&mut self.archive, &ours, action, NOW).is_some()
    }

    /// Resolves a conflict by choosing the other version of the game.
    pub fn adopt(&mut self, theirs: &Session) {
        let ours = self.game();
        ongoing::merge_in(&mut self.archive, &ours, theirs, Source::PlayersChoice, NOW);
    }

    pub fn play(&mut self, pits: &str) {
        for digit in pits.bytes() {
            assert!(self.act(Action::Play(pit(digit - b'0'))), "{pits}");
        }
    }

    /// The turn link that this player would send now.
    pub fn link(&mut self) -> String {
        turn_link(self.game().copy_to_send())
    }

    /// Handles a message from the relay, and returns whether it changed the game.
    pub fn receive(&mut self, text: &str) -> bool {
        self.messenger.receive(&mut self.archive, channel(1), text, NOW)
    }

    /// Returns the message that is due, if any, and records that the relay has accepted it.
    pub fn post(&mut self) -> Option<String> {
        let message = self.messenger.due(&mut self.archive, channel(1), true)?;
        self.messenger.note_posted(&mut self.archive, &message, NOW);
        Some(message.text)
    }

    pub fn conflict(&mut self) -> Option<Session> {
        let ours = self.game();
        self.messenger.conflict_with(&ours)
    }
}

/// Delivers messages until neither friend has one to post, and returns how many there were.
pub fn exchange(one: &mut Friend, other: &mut Friend) -> usize {
    let mut count = 0;
    while let Some(text) = one.post().or_else(|| other.post()) {
        one.receive(&text);
        other.receive(&text);
        count += 1;
        assert!(count < 20, "the friends never stop posting");
    }
    count
}
