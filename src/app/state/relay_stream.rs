//! Keeps one stream open to the relay for all followed channels, and reconnects when it fails.

use leptos::{ev, prelude::*};
use mancala::{
    game::live::channel::Channel,
    relay::{
        ntfy,
        status::{Connection, PostError},
    },
};

use crate::platform::{
    dom,
    relay::{self, Stream, StreamEvent},
    timer::Timer,
};

/// A stream that has not opened within this time counts as failed.
const OPEN_TIMEOUT_MS: u32 = 8_000;

/// The connection that receives messages from the relay. It is closed while there are no channels.
#[derive(Clone, Copy)]
pub(super) struct RelayStream {
    channels: Signal<Vec<Channel>>,
    connection: RwSignal<Connection>,
    on_open: Callback<()>,
    on_message: Callback<String>,
    stream: StoredValue<Option<Stream>, LocalStorage>,
    failures: StoredValue<u32>,
    /// Either times out a silent stream, or reconnects after a failure.
    timer: Timer,
}

impl RelayStream {
    pub(super) fn keep_open(
        channels: Signal<Vec<Channel>>,
        connection: RwSignal<Connection>,
        on_open: Callback<()>,
        on_message: Callback<String>,
    ) {
        let this = Self {
            channels,
            connection,
            on_open,
            on_message,
            stream: StoredValue::new_local(None),
            failures: StoredValue::new(0),
            timer: Timer::new(),
        };
        Effect::watch(move || channels.track(), move |(), _, _| this.open(), true);
        dom::listen(ev::offline, move |_| this.fail());
        dom::listen(ev::online, move |_| this.open());
        // A phone may drop a hidden page's connections without firing any event.
        dom::listen(ev::visibilitychange, move |_| {
            if !document().hidden() {
                this.open();
            }
        });
    }

    fn open(self) {
        self.stream.set_value(None);
        self.timer.cancel();
        let channels = self.channels.get_untracked();
        if channels.is_empty() {
            return self.connection.set(Connection::Connecting);
        }
        let Some(relay) = relay::address() else { return self.connection.set(Connection::Offline) };
        self.stream.set_value(Stream::open(&relay, &channels, move |event| self.on_event(event)));
        self.timer.set(OPEN_TIMEOUT_MS, move || self.fail());
    }

    fn on_event(self, event: StreamEvent) {
        self.timer.set(ntfy::SILENCE_MS, move || self.fail());
        match event {
            StreamEvent::Opened => {
                self.failures.set_value(0);
                self.connection.set(Connection::Connected);
                self.on_open.run(());
            }
            StreamEvent::Message(event) => self.on_message.run(event),
            StreamEvent::KeepAlive => {}
            StreamEvent::Failed => self.fail(),
        }
    }

    /// Closes the stream and schedules a retry. The browser's own retries are not enough, because
    /// they stop permanently after any HTTP status other than 200.
    fn fail(self) {
        self.stream.set_value(None);
        self.connection.set(Connection::Offline);
        *self.failures.write_value() += 1;
        let wait = ntfy::retry_ms(self.failures.get_value(), PostError::Delayed);
        self.timer.set(wait, move || self.open());
    }
}
