//! The record's commands for the messages of live games.

use mancala::{
    game::{
        live::{channel::Channel, news::News},
        time::Time,
    },
    relay::messenger::{Message, Messenger, TurnReceipt, Update},
};

use super::service::Record;
use crate::platform::clock;

impl Record {
    /// Merges a message from the relay into its game. See [`Messenger::receive`].
    pub fn receive_message(
        self,
        messenger: &mut Messenger,
        channel: Channel,
        text: &str,
        posted: Time,
    ) -> Option<Update> {
        let update = self.with_archive(|archive| {
            messenger.receive(archive, channel, text, posted, clock::now())
        })?;
        // A result, or the start of a rematch, may have changed the history too.
        if update.session.is_over() || update.news == Some(News::Rematch) {
            self.reload();
        } else {
            self.reload_games();
        }
        Some(update)
    }

    /// The message to post on a channel, if any. See [`Messenger::due`].
    pub fn message_due(
        self,
        messenger: &Messenger,
        channel: Channel,
        receipt: TurnReceipt,
    ) -> Option<Message> {
        self.with_archive(|archive| messenger.due(archive, channel, receipt, clock::now()))
    }

    pub fn mark_posted(self, messenger: &mut Messenger, message: Message) {
        self.with_archive(|archive| messenger.note_posted(archive, message, clock::now()));
        self.reload_games();
    }
}
