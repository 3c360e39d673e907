//! Merges incoming messages into the stored games, and writes the messages that are due.

use super::channel_log::ChannelLog;
use crate::{
    game::{
        live::{channel::Channel, series::Digest},
        merge::Source,
        play::Action,
        session::Session,
        time::Time,
    },
    links::{command::Command, link::Link},
    record::{archive::Archive, live, ongoing},
};

/// An outgoing message, before it is encrypted.
#[derive(Clone, Debug)]
pub struct Message {
    pub channel: Channel,
    pub text: String,
    digest: Digest,
}

/// One tab's view of the messages on all the channels that it follows.
#[derive(Default)]
pub struct Messenger {
    logs: Vec<(Channel, ChannelLog)>,
}

impl Messenger {
    /// Call this when a stream opens, before passing on the messages that it replays.
    pub fn reset(&mut self) {
        for (_, log) in &mut self.logs {
            log.reset();
        }
    }

    /// Handles a decrypted message, and returns whether it changed the stored game.
    pub fn receive(
        &mut self,
        archive: &mut Archive,
        channel: Channel,
        text: &str,
        now: Time,
    ) -> bool {
        let Ok(Link::Command(Command::OpenTurn(theirs))) = Link::parse(text) else { return false };
        let ours = live::find(archive, channel).filter(|_| theirs.channel() == Some(channel));
        let Some(ours) = ours else { return false };
        let merged = ongoing::merge_in(archive, &ours, &theirs, Source::Relay, now);
        self.log(channel).note_received(merged.as_ref().unwrap_or(&ours), theirs);
        merged.is_some()
    }

    /// The message to post on a channel, if any. A change that was never posted is always due.
    /// Once the stream has replayed its messages, a message that the relay has lost is due again.
    pub fn due(
        &mut self,
        archive: &mut Archive,
        channel: Channel,
        has_replayed: bool,
    ) -> Option<Message> {
        let ours = live::find(archive, channel)?;
        let digest = ours.digest_of(ours.near_side());
        let is_lost = has_replayed && self.log(channel).should_post_again(digest);
        let is_due = ours.has_unposted_change() || is_lost;
        let text = || Command::OpenTurn(ours.copy_to_send()).href();
        is_due.then(|| Message { channel, text: text(), digest })
    }

    /// Records that the relay has accepted a message.
    pub fn note_posted(&mut self, archive: &mut Archive, message: &Message, now: Time) {
        self.log(message.channel).note_posted(message.digest);
        if let Some(ours) = live::find(archive, message.channel) {
            ongoing::dispatch(archive, &ours, Action::MarkPosted(message.digest), now);
        }
    }

    /// A received version of the game that conflicts with ours, for the player to decide on.
    pub fn conflict_with(&self, ours: &Session) -> Option<Session> {
        let (_, log) = self.logs.iter().find(|(channel, _)| Some(*channel) == ours.channel())?;
        log.conflict_with(ours).cloned()
    }

    /// Stops reporting this version as a conflict.
    pub fn decline(&mut self, version: Session) {
        if let Some(channel) = version.channel() {
            self.log(channel).decline(version);
        }
    }

    fn log(&mut self, channel: Channel) -> &mut ChannelLog {
        let index = self.logs.iter().position(|(it, _)| *it == channel).unwrap_or_else(|| {
            self.logs.push((channel, ChannelLog::default()));
            self.logs.len() - 1
        });
        &mut self.logs[index].1
    }
}
