//! Keeps one stream open for all the channels that are followed, and none while there are none.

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

/// A stream that has not opened by then is given up.
const OPENING_MS: u32 = 8_000;

#[derive(Clone, Copy)]
pub(super) struct RelayStream {
    channels: Signal<Vec<Channel>>,
    connection: RwSignal<Connection>,
    on_open: Callback<()>,
    on_message: Callback<String>,
    stream: StoredValue<Option<Stream>, LocalStorage>,
    failures: StoredValue<u32>,
    /// Either gives up on a silent stream, or opens the next.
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
        // A phone cuts the connections of a page that is out of sight, and may never say so.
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
        self.stream.set_value(Stream::open(&relay, &channels, move |event| self.take(event)));
        self.timer.set(OPENING_MS, move || self.fail());
    }

    fn take(self, event: StreamEvent) {
        self.timer.set(ntfy::SILENCE_MS, move || self.fail());
        match event {
            StreamEvent::Opened => {
                self.failures.set_value(0);
                self.connection.set(Connection::Connected);
                self.on_open.run(());
            }
            StreamEvent::Message(event) => self.on_message.run(event),
            StreamEvent::StillThere => {}
            StreamEvent::Failed => self.fail(),
        }
    }

    /// The browser's own retries end for good at any status but 200, so ours take their place.
    fn fail(self) {
        self.stream.set_value(None);
        self.connection.set(Connection::Offline);
        *self.failures.write_value() += 1;
        let wait = ntfy::retry_ms(self.failures.get_value(), PostError::Delayed);
        self.timer.set(wait, move || self.open());
    }
}
