//! The record's commands for the messages of live games.

use mancala::{
    game::live::channel::Channel,
    relay::messenger::{Message, Messenger},
};

use super::service::Record;
use crate::platform::clock;

impl Record {
    /// Merges a message from the relay into its game.
    pub fn receive_message(self, messenger: &mut Messenger, channel: Channel, text: &str) {
        let has_changed =
            self.with_archive(|archive| messenger.receive(archive, channel, text, clock::now()));
        if has_changed {
            self.reload();
        }
    }

    /// The message to post on a channel, if any. See [`Messenger::due`].
    pub fn message_due(
        self,
        messenger: &mut Messenger,
        channel: Channel,
        has_replayed: bool,
    ) -> Option<Message> {
        self.with_archive(|archive| messenger.due(archive, channel, has_replayed))
    }

    pub fn mark_posted(self, messenger: &mut Messenger, message: &Message) {
        self.with_archive(|archive| messenger.note_posted(archive, message, clock::now()));
        self.reload_games();
    }
}
