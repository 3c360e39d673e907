//! What one channel has carried since the stream opened. A stream starts by replaying the messages
//! that the relay still has.

use crate::{
    game::{
        live::series::Digest,
        merge::{Source, merge},
        merge_error::MergeError,
        session::Session,
    },
    rules::{BySide, Side},
};

/// Without a limit, two players whose games ended differently would correct each other for ever.
const MAX_POSTS_PER_DIGEST: usize = 3;

/// The messages seen on one channel, as far as they decide what to send next.
#[derive(Default)]
pub(super) struct ChannelLog {
    /// The digests of our messages that the relay is believed to hold.
    held: Vec<Digest>,
    /// The digest of every message that we have posted.
    posts: Vec<Digest>,
    /// The latest game that each side has sent.
    latest: BySide<Option<Session>>,
    /// A conflicting version that the player has turned down.
    declined: Option<Session>,
}

impl ChannelLog {
    /// Starts again for a new stream, because the relay may have forgotten any of its messages.
    pub(super) fn reset(&mut self) {
        *self = Self { declined: self.declined.take(), ..Self::default() };
    }

    /// Logs a message. `ours` is our game after that message has been merged into it.
    pub(super) fn note_received(&mut self, ours: &Session, received: Session) {
        let near = ours.near_side();
        let sender = !received.near_side();
        if self.latest[sender].as_ref().is_some_and(|latest| is_older(&received, latest)) {
            return;
        }
        if sender == near {
            self.held.push(received.digest_of(near));
        } else if received.digest_of(near) != ours.digest_of(near) {
            // The friend has not seen our last message, which may have expired on the relay.
            self.held.clear();
        }
        self.latest[sender] = Some(received);
    }

    pub(super) fn note_posted(&mut self, digest: Digest) {
        self.held.push(digest);
        self.posts.push(digest);
    }

    pub(super) fn should_post_again(&self, digest: Digest) -> bool {
        let posts = self.posts.iter().filter(|&&posted| posted == digest).count();
        !self.held.contains(&digest) && posts < MAX_POSTS_PER_DIGEST
    }

    /// The furthest version of the game that conflicts with ours, unless it has been declined.
    pub(super) fn conflict_with(&self, ours: &Session) -> Option<&Session> {
        let conflicts =
            |theirs: &&Session| merge(ours, theirs, Source::Relay, 0) == Err(MergeError::Conflict);
        let received = Side::ALL.iter().filter_map(|&side| self.latest[side].as_ref());
        let furthest = received.filter(conflicts).max_by_key(|theirs| theirs.progress())?;
        let is_same = |it: &Session| (it.id(), it.game()) == (furthest.id(), furthest.game());
        Some(furthest).filter(|_| !self.declined.as_ref().is_some_and(is_same))
    }

    pub(super) fn decline(&mut self, version: Session) {
        self.declined = Some(version);
    }
}

/// If two versions have different moves, neither is older, and the one received last is kept.
fn is_older(one: &Session, other: &Session) -> bool {
    other.continues(one) && one.progress() < other.progress()
}
