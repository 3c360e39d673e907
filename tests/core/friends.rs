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
        finished::history,
        live,
        ongoing::{self, Arrival},
    },
    relay::messenger::{Messenger, TurnReceipt, Update},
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
    /// The time on this device, and on the relay.
    pub now: u64,
}

impl Friend {
    /// A new tab in the browser that has this storage.
    pub fn in_new_tab(storage: &Storage) -> Self {
        Self {
            storage: storage.clone(),
            archive: storage.tab(),
            messenger: Messenger::default(),
            now: NOW,
        }
    }

    /// A new browser in which this link has been opened.
    pub fn from_link(link: &str) -> Self {
        let mut friend = Self::in_new_tab(&Storage::default());
        friend.open(link);
        friend
    }

    /// The inviter and the guest, before they have exchanged any messages.
    pub fn pair(house: HouseRules) -> [Self; 2] {
        let mut host = Self::in_new_tab(&Storage::default());
        ongoing::save(&mut host.archive, &invitation(house).dated(NOW));
        let mut guest = Self::from_link(&host.link());
        assert!(guest.act(Action::TakeSeat(Side::North)));
        [host, guest]
    }

    pub fn open(&mut self, link: &str) -> Arrival {
        ongoing::receive(&mut self.archive, read_turn(link), Source::Link, self.now).1
    }

    pub fn game(&mut self) -> Session {
        live::find(&mut self.archive, channel(1)).unwrap()
    }

    /// Applies an action to the game, and returns whether it was allowed.
    pub fn act(&mut self, action: Action) -> bool {
        let ours = self.game();
        ongoing::dispatch(&mut self.archive, &ours, action, self.now).is_some()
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

    /// Handles a message from the relay, and returns the update if it changed the game.
    pub fn receive(&mut self, text: &str) -> Option<Update> {
        self.messenger.receive(&mut self.archive, channel(1), text, self.now, self.now)
    }

    /// Opens a new stream, on which the relay replays these messages.
    pub fn connect(&mut self, replayed: &[&str]) {
        self.messenger.reset();
        for text in replayed {
            self.receive(text);
        }
        self.messenger.note_quiet(self.now);
    }

    /// Returns the message that is due, if any, and records that the relay has accepted it.
    pub fn post(&mut self, receipt: TurnReceipt) -> Option<String> {
        let message = self.messenger.due(&mut self.archive, channel(1), receipt, self.now)?;
        let text = message.text();
        self.messenger.note_posted(&mut self.archive, message, self.now);
        Some(text)
    }

    /// The finished games in this browser, oldest first.
    pub fn results(&mut self) -> Vec<Session> {
        history(&mut self.archive).into_iter().map(|entry| entry.session).collect()
    }
}

/// Ana, who is South, and her guest Bo, after their first exchange of messages.
pub fn connected_pair(house: HouseRules) -> [Friend; 2] {
    let [mut ana, mut bo] = Friend::pair(house);
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

/// Ana and Bo, after Bo has resigned their first game.
pub fn pair_after_resignation(house: HouseRules) -> [Friend; 2] {
    let [mut ana, mut bo] = connected_pair(house);
    assert!(bo.act(Action::Resign));
    exchange(&mut ana, &mut bo);
    [ana, bo]
}

/// Delivers messages until neither friend has one to post, and returns how many there were.
pub fn exchange(one: &mut Friend, other: &mut Friend) -> usize {
    one.messenger.note_quiet(one.now);
    other.messenger.note_quiet(other.now);
    let mut count = 0;
    while let Some(text) = one.post(TurnReceipt::Wait).or_else(|| other.post(TurnReceipt::Wait)) {
        one.receive(&text);
        other.receive(&text);
        count += 1;
        assert!(count < 20, "the friends never stop posting");
    }
    count
}
