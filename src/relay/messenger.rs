//! Merges incoming messages into the stored games, and decides which messages are due.

use super::ntfy::NONCE_BYTES;
use crate::{
    game::{
        live::{channel::Channel, news::News, series::Purpose},
        merge::Source,
        play::Action,
        session::Session,
        time::{HOUR, MINUTE, Time},
    },
    links::{command::Command, link::Link},
    record::{archive::Archive, live, ongoing},
};

/// A new visit sends unseen news again, unless the relay has it and took it less than this ago.
const REPEAT_ON_VISIT: Time = 5 * MINUTE;
/// A page that stays open sends unseen news again this often, well before the relay forgets it.
const REPEAT_WHILE_OPEN: Time = 6 * HOUR;

/// An outgoing message, before it is encrypted.
#[derive(Clone, Debug)]
pub struct Message {
    pub channel: Channel,
    copy: Session,
}

impl Message {
    pub fn text(&self) -> String {
        Command::OpenTurn(self.copy.clone()).href()
    }
}

/// A stored game after a message has changed it.
#[derive(Clone, Debug)]
pub struct Update {
    pub session: Session,
    pub news: Option<News>,
}

/// What to do about a turn that the player has received, and has not answered yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnReceipt {
    /// Hold the receipt back. The player's own turn will probably follow soon, and serves as one.
    Wait,
    Send,
}

/// One tab's view of the messages on all the channels that it follows.
#[derive(Default)]
pub struct Messenger {
    /// The channel of the live game that the page is showing.
    pub on_screen: Option<Channel>,
    /// The last message on each channel since the stream opened.
    latest: Vec<Session>,
    /// The nonces of the messages since the stream opened.
    nonces: Vec<[u8; NONCE_BYTES]>,
    /// When the stream finished replaying the messages that the relay still had.
    replayed_at: Option<Time>,
}

impl Messenger {
    /// Starts again for a new stream, because the relay may have forgotten any of its messages.
    pub fn reset(&mut self) {
        self.latest.clear();
        self.nonces.clear();
        self.replayed_at = None;
    }

    /// Notes that the stream has gone quiet, and returns whether that was the end of its replay.
    pub fn note_quiet(&mut self, now: Time) -> bool {
        let was_replaying = self.replayed_at.is_none();
        self.replayed_at.get_or_insert(now);
        was_replaying
    }

    /// Notes a message's nonce, and returns whether it is new on this stream. A repeat must be
    /// skipped, or it would pass for the latest message and get another reply.
    pub fn is_new(&mut self, nonce: [u8; NONCE_BYTES]) -> bool {
        let is_new = !self.nonces.contains(&nonce);
        self.nonces.extend(is_new.then_some(nonce));
        is_new
    }

    /// Handles a decrypted message that the relay accepted at the time `posted`.
    pub fn receive(
        &mut self,
        archive: &mut Archive,
        channel: Channel,
        text: &str,
        posted: Time,
        now: Time,
    ) -> Option<Update> {
        let Ok(Link::Command(Command::OpenTurn(theirs))) = Link::parse(text) else { return None };
        let ours = live::find(archive, channel).filter(|_| theirs.channel() == Some(channel))?;
        let merged = ongoing::merge_in(archive, &ours, &theirs, Source::Relay(posted), now);
        self.set_latest(theirs);
        merged.map(|session| Update { news: News::between(&ours, &session), session })
    }

    /// The message to post on a channel, if any.
    pub fn due(
        &self,
        archive: &mut Archive,
        channel: Channel,
        receipt: TurnReceipt,
        now: Time,
    ) -> Option<Message> {
        let ours = live::find(archive, channel).filter(Session::is_player)?;
        let is_due = ours.local().is_unsent() || self.relay_needs(&ours, receipt, now);
        is_due.then(|| Message { channel, copy: ours.copy_to_send() })
    }

    /// Whether the messages on the relay call for another one from us.
    fn relay_needs(&self, ours: &Session, receipt: TurnReceipt, now: Time) -> bool {
        let Some(replayed_at) = self.replayed_at else { return false };
        let local = ours.local();
        let Some(latest) = self.latest.iter().find(|it| it.channel() == ours.channel()) else {
            // The relay has nothing. If the friend has news that it forgot, our copy asks for it.
            return !local.is_seen || self.on_screen == ours.channel();
        };
        if !latest.has_same_news(ours) {
            // Whoever posted last is behind.
            return true;
        }
        if latest.sender() == Some((!ours.near_side(), Purpose::News)) {
            return receipt == TurnReceipt::Send || !ours.awaits_player();
        }
        let posted = local.last_posted.unwrap_or(0);
        // `abs_diff` also covers a clock that has been set back.
        !local.is_seen
            && (replayed_at > posted + REPEAT_ON_VISIT || now.abs_diff(posted) > REPEAT_WHILE_OPEN)
    }

    /// Records that the relay has accepted a message.
    pub fn note_posted(&mut self, archive: &mut Archive, message: Message, now: Time) {
        let ours = live::find(archive, message.channel);
        if let Some(ours) = ours.filter(|ours| ours.has_same_news(&message.copy)) {
            ongoing::dispatch(archive, &ours, Action::MarkPosted, now);
            // If the clock has been set back, the replay must not seem to come after this post.
            self.replayed_at = self.replayed_at.map(|time| time.min(now));
            self.set_latest(message.copy);
        }
    }

    fn set_latest(&mut self, message: Session) {
        self.latest.retain(|it| it.channel() != message.channel());
        self.latest.push(message);
    }
}
