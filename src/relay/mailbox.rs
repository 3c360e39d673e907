//! What has been seen on one channel since the stream opened, which begins with its history.

use crate::{
    game::{
        live::News,
        session::{Action, Refusal, Session},
    },
    rules::{BySide, Side},
};

/// Two players whose games ended differently would otherwise correct each other for ever.
const MOST_POSTS_OF_ONE_NEWS: usize = 3;

#[derive(Default)]
pub(super) struct Mailbox {
    /// Our news that the friend can be expected to find there.
    held: Vec<News>,
    posts: Vec<News>,
    /// By who wrote it.
    latest: BySide<Option<Session>>,
    declined: Option<Session>,
}

impl Mailbox {
    /// The relay may have forgotten anything.
    pub(super) fn reopen(&mut self) {
        *self = Self { declined: self.declined.take(), ..Self::default() };
    }

    /// `ours` has taken what it could from the letter.
    pub(super) fn note_heard(&mut self, ours: &Session, letter: Session) {
        let near = ours.near_side();
        let author = !letter.near_side();
        if self.latest[author].as_ref().is_some_and(|latest| is_older(&letter, latest)) {
            return;
        }
        if author == near {
            self.held.push(letter.news_of(near));
        } else if letter.news_of(near) != ours.news_of(near) {
            // The friend lacks our news, which may have expired since the stream opened.
            self.held.clear();
        }
        self.latest[author] = Some(letter);
    }

    pub(super) fn note_posted(&mut self, news: News) {
        self.held.push(news);
        self.posts.push(news);
    }

    pub(super) fn lacks(&self, news: News) -> bool {
        let posts = self.posts.iter().filter(|&&posted| posted == news).count();
        !self.held.contains(&news) && posts < MOST_POSTS_OF_ONE_NEWS
    }

    /// A version of the game that only the player can accept.
    pub(super) fn rival(&self, ours: &Session) -> Option<&Session> {
        let conflicts = |letter: &&Session| {
            ours.reduce(Action::Hear(Box::new((*letter).clone())), 0) == Err(Refusal::Conflict)
        };
        let letters = Side::ALL.iter().filter_map(|&side| self.latest[side].as_ref());
        let furthest = letters.filter(conflicts).max_by_key(|letter| letter.progress())?;
        let is_declined = |it: &Session| (it.id, &it.game) == (furthest.id, &furthest.game);
        Some(furthest).filter(|_| !self.declined.as_ref().is_some_and(is_declined))
    }

    pub(super) fn decline(&mut self, rival: Session) {
        self.declined = Some(rival);
    }
}

/// Of two versions that part ways, neither is older: the one heard last stands.
fn is_older(letter: &Session, other: &Session) -> bool {
    other.goes_on_from(letter) && letter.progress() < other.progress()
}
