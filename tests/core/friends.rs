//! Two friends in a live game, each with a browser, for the tests that pass letters between them.

use mancala::{
    game::{
        choices::{Choices, Mode},
        house::House,
        identity::{GameId, Names},
        live::{Channel, Live},
        session::{Action, Session},
    },
    links::route::Route,
    record::{
        archive::Archive,
        live,
        ongoing::{self, Arrival},
    },
    relay::PostOffice,
    rules::Side,
};

use crate::support::*;

pub const NOW: u64 = 1_000_000_000_000;

pub fn channel(number: u8) -> Channel {
    Channel::from_random([number; 28])
}

pub fn invitation(house: House) -> Session {
    let names = Names::new("Ana", "");
    let choices = Choices { mode: Mode::ByLink, house, names, ..Choices::default() };
    Session { live: Some(Box::new(Live::new(channel(1)))), ..choices.start(GameId(7), Side::South) }
}

/// One tab of one player.
pub struct Friend {
    pub storage: Storage,
    pub archive: Archive,
    pub post_office: PostOffice,
}

impl Friend {
    pub fn using(storage: &Storage) -> Self {
        Self {
            storage: storage.clone(),
            archive: storage.tab(),
            post_office: PostOffice::default(),
        }
    }

    pub fn opening(link: &str) -> Self {
        let mut friend = Self::using(&Storage::default());
        friend.open(link);
        friend
    }

    /// The inviter and their guest, who have not heard from each other yet.
    pub fn pair(house: House) -> [Self; 2] {
        let invitation = invitation(house);
        [invitation.clone(), invitation.letter()].map(|it| Self::opening(&Route::Turn(it).link()))
    }

    pub fn open(&mut self, link: &str) -> Arrival {
        let Route::Turn(sent) = Route::read(link) else { panic!("{link}") };
        ongoing::open_link(&mut self.archive, sent, NOW).1
    }

    pub fn game(&mut self) -> Session {
        live::find(&mut self.archive, channel(1)).unwrap()
    }

    /// Tells whether it was allowed.
    pub fn act(&mut self, action: Action) -> bool {
        let ours = self.game();
        ongoing::dispatch(&mut self.archive, &ours, action, NOW).is_some()
    }

    pub fn play(&mut self, pits: &str) {
        for digit in pits.bytes() {
            assert!(self.act(Action::Play(pit(digit - b'0'))), "{pits}");
        }
    }

    pub fn link(&mut self) -> String {
        Route::Turn(self.game().letter()).link()
    }

    pub fn hear(&mut self, text: &str) -> bool {
        self.post_office.hear(&mut self.archive, channel(1), text, NOW)
    }

    /// Whatever is due, as if the relay had taken it.
    pub fn post(&mut self) -> Option<String> {
        let letter = self.post_office.due(&mut self.archive, channel(1), true)?;
        self.post_office.note_posted(&mut self.archive, &letter, NOW);
        Some(letter.text)
    }

    pub fn rival(&mut self) -> Option<Session> {
        let ours = self.game();
        self.post_office.rival(&ours)
    }
}

/// Passes letters until neither has any more, and tells how many that took.
pub fn exchange(one: &mut Friend, other: &mut Friend) -> usize {
    let mut count = 0;
    while let Some(text) = one.post().or_else(|| other.post()) {
        one.hear(&text);
        other.hear(&text);
        count += 1;
        assert!(count < 20, "they never stop");
    }
    count
}
