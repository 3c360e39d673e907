//! Sends and receives the messages of all live games, whichever page is open.

use leptos::{ev, prelude::*, task::spawn_local};
use mancala::{
    game::{
        live::{channel::Channel, news::News},
        session::Session,
        sound::Sound,
    },
    links::command::Command,
    record::live,
    relay::{
        messenger::{Message, Messenger, TurnReceipt, Update},
        ntfy,
        reaction::Said,
        status::{Connection, PostError, RelayStatus},
    },
    say,
    words::links,
};

use super::{overlays::Overlays, reactions::Reactions, record::Record, relay_stream::RelayStream};
use crate::platform::{
    clock,
    device::Device,
    dom, effect, encryption, language,
    relay::{self, StreamEvent},
    sound,
    timer::Timer,
};

/// A post that takes longer than this is shown to the player as not sent.
const SLOW_POST_MS: u32 = 2_500;
/// A turn that the player has not answered within this time gets a receipt of its own.
const RECEIPT_DELAY_MS: u32 = 10_000;
/// Of news that arrives closer together than this, only the last is announced.
const ANNOUNCEMENT_DELAY_MS: u32 = 100;

/// The service that connects the stored live games to the relay.
#[derive(Clone, Copy)]
pub struct RelayClient {
    pub reactions: Reactions,
    record: Record,
    overlays: Overlays,
    device: Device,
    stream: RelayStream,
    post_error: RwSignal<Option<PostError>>,
    /// The channel of the live game that the page is showing.
    on_screen: RwSignal<Option<Channel>>,
    messenger: StoredValue<Messenger>,
    is_posting: StoredValue<bool>,
    failed_posts: StoredValue<u32>,
    quiet_timer: Timer,
    /// Either reports a post as slow, or retries one that failed.
    post_timer: Timer,
    announcement_timer: Timer,
}

impl RelayClient {
    pub fn provide() {
        let (record, overlays, device) = (Record::get(), Overlays::get(), Device::get());
        let stream = RelayStream::new();
        let show_friend_news = move || {
            let is_followed = |channel| stream.channels.read().contains(&channel);
            let is_waiting =
                |game: &&Session| game.channel().is_some_and(is_followed) && game.needs_attention();
            let news = record.remote_games().read().iter().find(is_waiting).map(links::headline);
            overlays.friend_news.set(news);
        };
        effect(show_friend_news);
        language::on_change(show_friend_news);
        let client = Self {
            reactions: Reactions::new(record, overlays),
            record,
            overlays,
            device,
            stream,
            post_error: RwSignal::default(),
            on_screen: RwSignal::default(),
            messenger: StoredValue::default(),
            is_posting: StoredValue::new(false),
            failed_posts: StoredValue::new(0),
            quiet_timer: Timer::new(),
            post_timer: Timer::new(),
            announcement_timer: Timer::new(),
        };
        effect(move || client.choose_channels());
        // Only the tab in which the player acted posts at once. Other tabs wait until the stream is
        // quiet, and by then have seen that the message was posted.
        record.after_local_change(move || client.send(TurnReceipt::Wait));
        // A hidden page may be frozen before its timers fire.
        dom::listen(ev::visibilitychange, move |_| {
            if document().hidden() {
                client.send(TurnReceipt::Send);
            }
        });
        stream.keep_open(Callback::new(move |event| client.on_stream_event(event)));
        provide_context(client);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows a channel for as long as the current component lives, however old its game is.
    pub fn follow(self, channel: Option<Channel>) {
        effect(move || self.on_screen.set(channel));
        on_cleanup(move || self.on_screen.set(None));
    }

    pub fn connection(self) -> Connection {
        self.stream.connection.get()
    }

    pub fn status(self, session: &Session) -> RelayStatus {
        RelayStatus::of(session, self.connection(), self.post_error.get(), self.device.now.get())
    }

    fn choose_channels(self) {
        let on_screen = self.on_screen.get();
        self.messenger.write_value().on_screen = on_screen;
        let channels =
            live::channels_to_follow(&self.record.remote_games().read(), on_screen, clock::now());
        if channels != *self.stream.channels.read_untracked() {
            self.stream.channels.set(channels);
            self.messenger.write_value().reset();
            self.send(TurnReceipt::Wait);
        }
        self.wait_for_quiet();
    }

    fn on_stream_event(self, event: StreamEvent) {
        match event {
            StreamEvent::Opened(_) => self.on_stream_opened(),
            StreamEvent::Message(json) => self.on_message(&ntfy::Event::read(&json)),
            // News that is still unseen may be due again by now.
            StreamEvent::KeepAlive => self.send_unless_retrying(TurnReceipt::Wait),
            StreamEvent::Failed => {}
        }
    }

    fn on_stream_opened(self) {
        self.messenger.write_value().reset();
        self.wait_for_quiet();
        // The network is back, so a post that is waiting to be retried can go now.
        if self.post_error.get_untracked() == Some(PostError::Delayed) {
            self.send(TurnReceipt::Wait);
        }
    }

    fn on_message(self, event: &ntfy::Event) {
        let Some((channel, envelope)) = event.envelope(&self.stream.channels.read_untracked())
        else {
            return;
        };
        let (nonce, posted) = (envelope.nonce, event.time());
        spawn_local(async move {
            let Ok(text) = encryption::decrypt(channel, envelope).await else { return };
            if !self.messenger.write_value().is_new(nonce) {
                return;
            }
            if let Some(said) = Said::read(&text) {
                return self.on_reaction(channel, said);
            }
            let update = self.record.receive_message(
                &mut self.messenger.write_value(),
                channel,
                &text,
                posted,
            );
            if let Some(Update { session, news: Some(news) }) = update {
                self.announcement_timer
                    .set(ANNOUNCEMENT_DELAY_MS, move || self.announce(&session, news));
            }
            self.wait_for_quiet();
        });
    }

    fn on_reaction(self, channel: Channel, said: Said) {
        let games = self.record.remote_games().get_untracked();
        let session = games.iter().find(|game| game.channel() == Some(channel));
        if let Some(session) = session.filter(|_| self.on_screen.get_untracked() == Some(channel)) {
            self.reactions.receive(session, said);
        }
    }

    fn announce(self, session: &Session, news: News) {
        let is_on_screen = self.on_screen.get_untracked() == session.channel();
        if news == News::MovedElsewhere {
            if is_on_screen {
                self.overlays.show_toast(say!("live-moved-elsewhere").to_owned());
            }
            return;
        }
        if !is_on_screen {
            let href = Command::OpenTurn(session.clone()).href();
            self.overlays.show_toast_with_link(links::headline(session), href);
        }
        // A turn on the board has the sounds of its own seeds.
        let is_silent = is_on_screen && news == News::Turn && !document().hidden();
        if self.record.preferences().get_untracked().sound && !is_silent {
            sound::play(Sound::News);
        }
    }

    /// Restarts the timer that detects a quiet stream. By then the relay has replayed every stored
    /// message, so we know whether one was lost and whether anyone needs a reply.
    fn wait_for_quiet(self) {
        self.quiet_timer.set(ntfy::REPLAY_MS, move || {
            let is_connected = self.stream.connection.get_untracked() == Connection::Connected;
            if is_connected && self.messenger.write_value().note_quiet(clock::now()) {
                // A turn that was waiting for this visit has waited long enough for its receipt.
                return self.send_unless_retrying(TurnReceipt::Send);
            }
            self.send_unless_retrying(TurnReceipt::Wait);
            self.quiet_timer
                .set(RECEIPT_DELAY_MS, move || self.send_unless_retrying(TurnReceipt::Send));
        });
    }

    fn send_unless_retrying(self, receipt: TurnReceipt) {
        if self.failed_posts.get_value() == 0 {
            self.send(receipt);
        }
    }

    /// Posts the messages that are due, one at a time so that they arrive in order.
    fn send(self, receipt: TurnReceipt) {
        let Some(relay) = relay::address().filter(|_| !self.is_posting.get_value()) else { return };
        let Some(message) = self.first_due(receipt) else { return self.clear_post_error() };
        self.is_posting.set_value(true);
        self.post_timer.set(SLOW_POST_MS, move || {
            self.post_error.write().get_or_insert(PostError::Delayed);
        });
        self.stream.expect_echo();
        spawn_local(async move {
            let url = ntfy::post_address(&relay, message.channel);
            let result = relay::post(&url, message.channel, &message.text()).await;
            self.is_posting.set_value(false);
            match result {
                Ok(()) => self.on_posted(message, receipt),
                Err(error) => self.retry_later(error),
            }
        });
    }

    fn first_due(self, receipt: TurnReceipt) -> Option<Message> {
        let messenger = self.messenger.read_value();
        let due_on = |channel| self.record.message_due(&messenger, channel, receipt);
        // The game on screen goes first, so that a move never waits behind the others.
        let followed = self.stream.channels.get_untracked();
        self.on_screen.get_untracked().into_iter().chain(followed).find_map(due_on)
    }

    fn on_posted(self, message: Message, receipt: TurnReceipt) {
        self.record.mark_posted(&mut self.messenger.write_value(), message);
        self.clear_post_error();
        self.send(receipt);
    }

    fn clear_post_error(self) {
        self.post_timer.cancel();
        self.failed_posts.set_value(0);
        self.post_error.set(None);
    }

    fn retry_later(self, error: PostError) {
        self.stream.expect_no_echo();
        self.post_error.set(Some(error));
        *self.failed_posts.write_value() += 1;
        let wait = ntfy::retry_ms(self.failed_posts.get_value(), error);
        self.post_timer.set(wait, move || self.send(TurnReceipt::Send));
    }
}
