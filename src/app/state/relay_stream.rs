//! Keeps one stream open to the relay for all followed channels, and reconnects when it fails.

use leptos::{ev, prelude::*, task::spawn_local};
use mancala::{
    game::{live::channel::Channel, time::Time},
    relay::{
        ntfy,
        status::{Connection, PostError},
    },
};

use crate::platform::{
    dom, on_start_and_change,
    relay::{self, Stream, StreamEvent},
    timer::Timer,
};

/// A stream that has not opened within this time counts as failed.
const OPEN_TIMEOUT_MS: u32 = 8_000;

/// The connection that receives messages from the relay. It is closed while there are no channels.
#[derive(Clone, Copy)]
pub(super) struct RelayStream {
    pub connection: RwSignal<Connection>,
    pub channels: RwSignal<Vec<Channel>>,
    handler: StoredValue<Option<Callback<StreamEvent>>>,
    stream: StoredValue<Option<Stream>, LocalStorage>,
    failures: StoredValue<u32>,
    /// Either times out a silent stream, or reconnects after a failure.
    timer: Timer,
    echo_timer: Timer,
    poll_timer: Timer,
}

impl RelayStream {
    pub(super) fn new() -> Self {
        Self {
            connection: RwSignal::default(),
            channels: RwSignal::default(),
            handler: StoredValue::new(None),
            stream: StoredValue::new_local(None),
            failures: StoredValue::new(0),
            timer: Timer::new(),
            echo_timer: Timer::new(),
            poll_timer: Timer::new(),
        }
    }

    /// Follows the channels from now on, and passes every event to `handler`.
    pub(super) fn keep_open(self, handler: Callback<StreamEvent>) {
        self.handler.set_value(Some(handler));
        on_start_and_change(move || self.channels.track(), move || self.open());
        dom::listen(ev::offline, move |_| self.fail());
        dom::listen(ev::online, move |_| self.open());
        // A phone may drop a hidden page's connections without firing any event.
        dom::listen(ev::visibilitychange, move |_| {
            if !document().hidden() {
                self.open();
            }
        });
    }

    /// Call this before a post. If nothing then comes back on the stream, it is reopened.
    pub(super) fn expect_echo(self) {
        if self.connection.get_untracked() == Connection::Connected {
            self.echo_timer.set(ntfy::ECHO_MS, move || self.open());
        }
    }

    /// Call this when a post has been refused, since the relay will not echo it.
    pub(super) fn expect_no_echo(self) {
        self.echo_timer.cancel();
    }

    fn close(self) {
        self.stream.set_value(None);
        self.timer.cancel();
        self.echo_timer.cancel();
        self.poll_timer.cancel();
    }

    fn open(self) {
        self.close();
        let Some(relay) = relay::address() else { return self.connection.set(Connection::Offline) };
        // After a failure, the page goes on saying so until a stream has really opened.
        if self.connection.get_untracked() == Connection::Connected {
            self.connection.set(Connection::Connecting);
        }
        let channels = self.channels.get_untracked();
        if !channels.is_empty() {
            self.stream
                .set_value(Stream::open(&relay, &channels, move |event| self.on_event(event)));
            self.timer.set(OPEN_TIMEOUT_MS, move || self.fail());
        }
    }

    fn on_event(self, event: StreamEvent) {
        self.echo_timer.cancel();
        match event {
            StreamEvent::Failed => self.fail(),
            StreamEvent::Opened(time) => {
                self.failures.set_value(0);
                self.connection.set(Connection::Connected);
                self.poll_timer.set(ntfy::POLL_AFTER_MS, move || self.poll(time, 0));
            }
            StreamEvent::Message(_) | StreamEvent::KeepAlive => {}
        }
        if self.connection.get_untracked() == Connection::Connected {
            self.timer.set(ntfy::SILENCE_MS, move || self.open());
        }
        self.pass_on(event);
    }

    fn pass_on(self, event: StreamEvent) {
        if let Some(handler) = self.handler.get_value() {
            handler.run(event);
        }
    }

    /// Fetches the messages that the relay had accepted, but not yet cached, when the stream opened.
    fn poll(self, opened: Time, failures: u32) {
        let Some(relay) = relay::address() else { return };
        let channels = self.channels.get_untracked();
        spawn_local(async move {
            let Some(events) = relay::poll(&relay, &channels, opened).await else {
                if self.connection.get_untracked() == Connection::Connected {
                    let wait = ntfy::retry_ms(failures + 1, PostError::Delayed);
                    self.poll_timer.set(wait, move || self.poll(opened, failures + 1));
                }
                return;
            };
            for event in events.lines() {
                self.pass_on(StreamEvent::Message(event.to_owned()));
            }
        });
    }

    /// Closes the stream and schedules a retry. The browser's own retries are not enough, because
    /// they stop permanently after any HTTP status other than 200.
    fn fail(self) {
        self.close();
        self.connection.set(Connection::Offline);
        *self.failures.write_value() += 1;
        let wait = ntfy::retry_ms(self.failures.get_value(), PostError::Delayed);
        self.timer.set(wait, move || self.open());
    }
}
