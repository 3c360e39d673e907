//! Takes letters into the stored games, and writes those that are due.

use super::mailbox::Mailbox;
use crate::{
    game::{
        live::{Channel, News},
        session::{Action, Session, Time},
    },
    links::route::Route,
    record::{archive::Archive, live, ongoing},
};

/// A message before it is sealed.
#[derive(Clone, Debug)]
pub struct Letter {
    pub channel: Channel,
    pub text: String,
    news: News,
}

#[derive(Default)]
pub struct PostOffice {
    mailboxes: Vec<(Channel, Mailbox)>,
}

impl PostOffice {
    /// Call when a stream opens, before the history that it brings.
    pub fn reopen(&mut self) {
        for (_, mailbox) in &mut self.mailboxes {
            mailbox.reopen();
        }
    }

    /// Tells whether the text changed the stored game.
    pub fn hear(&mut self, archive: &mut Archive, channel: Channel, text: &str, now: Time) -> bool {
        let Route::Turn(letter) = Route::read(text) else { return false };
        let ours = live::find(archive, channel).filter(|_| letter.channel() == Some(channel));
        let Some(ours) = ours else { return false };
        let next = ongoing::dispatch(archive, &ours, Action::Hear(Box::new(letter.clone())), now);
        self.mailbox(channel).note_heard(next.as_ref().unwrap_or(&ours), letter);
        next.is_some()
    }

    /// News that the relay has never taken is always due. Once its history has been heard, so is
    /// news that it has lost.
    pub fn due(
        &mut self,
        archive: &mut Archive,
        channel: Channel,
        has_history: bool,
    ) -> Option<Letter> {
        let ours = live::find(archive, channel)?;
        let news = ours.news_of(ours.near_side());
        let is_due = ours.is_unsent() || has_history && self.mailbox(channel).lacks(news);
        is_due.then(|| Letter { channel, text: Route::Turn(ours.letter()).link(), news })
    }

    pub fn note_posted(&mut self, archive: &mut Archive, letter: &Letter, now: Time) {
        self.mailbox(letter.channel).note_posted(letter.news);
        if let Some(ours) = live::find(archive, letter.channel) {
            ongoing::dispatch(archive, &ours, Action::Posted(letter.news), now);
        }
    }

    /// A version of the game that only the player can accept.
    pub fn rival(&self, ours: &Session) -> Option<Session> {
        let (_, mailbox) = self.mailboxes.iter().find(|(it, _)| Some(*it) == ours.channel())?;
        mailbox.rival(ours).cloned()
    }

    pub fn decline(&mut self, rival: Session) {
        if let Some(channel) = rival.channel() {
            self.mailbox(channel).decline(rival);
        }
    }

    fn mailbox(&mut self, channel: Channel) -> &mut Mailbox {
        let index = self.mailboxes.iter().position(|(it, _)| *it == channel).unwrap_or_else(|| {
            self.mailboxes.push((channel, Mailbox::default()));
            self.mailboxes.len() - 1
        });
        &mut self.mailboxes[index].1
    }
}
