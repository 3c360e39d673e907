//! Sends and receives the messages of all live games, whichever page is open.

use leptos::{prelude::*, task::spawn_local};
use mancala::{
    game::{live::channel::Channel, session::Session},
    record::live,
    relay::{
        messenger::{Message, Messenger},
        ntfy::{self, Envelope},
        status::{Connection, PostError, RelayStatus},
    },
    words,
};

use super::{overlays::Overlays, record::Record, relay_stream::RelayStream};
use crate::platform::{clock, device::Device, encryption, relay, timer::Timer};

/// A post that takes longer than this is shown to the player as not sent.
const SLOW_POST_MS: u32 = 2_500;

/// The service that connects the stored live games to the relay.
#[derive(Clone, Copy)]
pub struct RelayClient {
    pub connection: RwSignal<Connection>,
    /// One of the followed games in which the friend is waiting for this player.
    pub waiting_game: Memo<Option<Session>>,
    record: Record,
    overlays: Overlays,
    post_error: RwSignal<Option<PostError>>,
    /// The channel of the live game that the page is showing.
    on_screen: RwSignal<Option<Channel>>,
    /// The channels that the stream is subscribed to.
    channels: RwSignal<Vec<Channel>>,
    messenger: StoredValue<Messenger>,
    /// Notifies when the stream has been quiet for a moment, or a conflict has been declined.
    conflicts_changed: Trigger,
    is_posting: StoredValue<bool>,
    failed_posts: StoredValue<u32>,
    quiet_timer: Timer,
    /// Either reports a post as slow, or retries one that failed.
    post_timer: Timer,
}

impl RelayClient {
    pub fn provide(record: Record, overlays: Overlays, device: Device) {
        let channels = RwSignal::new(Vec::new());
        let waiting_game = Memo::new(move |_| {
            let is_followed = |channel| channels.read().contains(&channel);
            let is_waiting = |game: &&Session| {
                game.channel().is_some_and(is_followed) && game.is_friend_waiting()
            };
            record.remote_games().read().iter().find(is_waiting).cloned()
        });
        let client = Self {
            connection: RwSignal::default(),
            waiting_game,
            record,
            overlays,
            post_error: RwSignal::default(),
            on_screen: RwSignal::default(),
            channels,
            messenger: StoredValue::default(),
            conflicts_changed: Trigger::new(),
            is_posting: StoredValue::new(false),
            failed_posts: StoredValue::new(0),
            quiet_timer: Timer::new(),
            post_timer: Timer::new(),
        };
        Effect::new(move || {
            // Games may have become too old to follow while the page was hidden.
            device.is_hidden.track();
            client.choose_channels();
        });
        // Only the tab in which the player acted posts at once. Other tabs wait until the stream is
        // quiet, and by then have seen that the message was posted.
        record.after_local_change(move || client.send(false));
        let on_open = Callback::new(move |()| client.on_stream_opened());
        let on_message = Callback::new(move |event: String| client.on_stream_event(&event));
        RelayStream::keep_open(channels.into(), client.connection, on_open, on_message);
        provide_context(client);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows a channel for as long as the current component lives, however old its game is.
    pub fn follow(self, channel: Option<Channel>) {
        Effect::new(move || self.on_screen.set(channel));
        on_cleanup(move || self.on_screen.set(None));
    }

    pub fn status(self, session: &Session) -> RelayStatus {
        RelayStatus::of(session, self.connection.get(), self.post_error.get())
    }

    /// Returns a received version of the game that conflicts with ours, for the player to decide
    /// on.
    pub fn conflict_with(self, session: &Session) -> Option<Session> {
        self.conflicts_changed.track();
        self.messenger.read_value().conflict_with(session)
    }

    /// Records that the player rejected this conflicting version, so that it is not offered again.
    pub fn decline(self, version: Session) {
        self.messenger.write_value().decline(version);
        self.conflicts_changed.notify();
    }

    fn choose_channels(self) {
        let games = self.record.remote_games().get();
        let channels = live::channels_to_follow(&games, self.on_screen.get(), clock::now());
        if channels != *self.channels.read_untracked() {
            self.channels.set(channels);
            self.send(false);
        }
        self.wait_for_quiet();
    }

    fn game_on(self, channel: Channel) -> Option<Session> {
        let games = self.record.remote_games().read_untracked();
        games.iter().find(|game| game.channel() == Some(channel)).cloned()
    }

    fn on_stream_opened(self) {
        self.messenger.write_value().reset();
        self.wait_for_quiet();
        // The network is back, so a post that is waiting to be retried can go now.
        if self.post_error.get_untracked() == Some(PostError::Delayed) {
            self.send(false);
        }
    }

    fn on_stream_event(self, event: &str) {
        let Some((channel, envelope)) = Envelope::read(event, &self.channels.read_untracked())
        else {
            return;
        };
        spawn_local(async move {
            let Ok(text) = encryption::decrypt(channel, envelope).await else { return };
            self.receive(channel, &text);
            self.wait_for_quiet();
        });
    }

    fn receive(self, channel: Channel, text: &str) {
        let was_over = self.game_on(channel).is_some_and(|game| game.is_over());
        self.record.receive_message(&mut self.messenger.write_value(), channel, text);
        let is_off_screen = self.on_screen.get_untracked() != Some(channel);
        let just_ended = self.game_on(channel).filter(|game| game.is_over() && !was_over);
        if let Some(game) = just_ended.filter(|_| is_off_screen) {
            self.overlays.show_toast(words::record::row_title(&game));
        }
    }

    /// Restarts the timer that detects a quiet stream. By then the relay has replayed every stored
    /// message, so we know whether a message was lost and whether there is a conflict.
    fn wait_for_quiet(self) {
        self.quiet_timer.set(ntfy::REPLAY_MS, move || {
            self.conflicts_changed.notify();
            if self.failed_posts.get_value() == 0 {
                self.send(true);
            }
        });
    }

    /// Posts the messages that are due, one at a time so that they arrive in order.
    fn send(self, is_quiet: bool) {
        let Some(relay) = relay::address().filter(|_| !self.is_posting.get_value()) else { return };
        let Some(message) = self.first_due(is_quiet) else { return self.clear_post_error() };
        self.is_posting.set_value(true);
        self.post_timer.set(SLOW_POST_MS, move || {
            self.post_error.write().get_or_insert(PostError::Delayed);
        });
        spawn_local(async move {
            let result = relay::post(&relay, &message).await;
            self.is_posting.set_value(false);
            match result {
                Ok(()) => self.on_posted(&message, is_quiet),
                Err(error) => self.retry_later(error),
            }
        });
    }

    fn first_due(self, is_quiet: bool) -> Option<Message> {
        let has_replayed = is_quiet && self.connection.get_untracked() == Connection::Connected;
        let mut messenger = self.messenger.write_value();
        let due_on = |channel| self.record.message_due(&mut messenger, channel, has_replayed);
        self.channels.get_untracked().into_iter().find_map(due_on)
    }

    fn on_posted(self, message: &Message, is_quiet: bool) {
        self.record.mark_posted(&mut self.messenger.write_value(), message);
        self.clear_post_error();
        self.send(is_quiet);
    }

    fn clear_post_error(self) {
        self.post_timer.cancel();
        self.failed_posts.set_value(0);
        self.post_error.set(None);
    }

    fn retry_later(self, error: PostError) {
        self.post_error.set(Some(error));
        *self.failed_posts.write_value() += 1;
        let wait = ntfy::retry_ms(self.failed_posts.get_value(), error);
        self.post_timer.set(wait, move || self.send(true));
    }
}
