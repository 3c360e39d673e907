//! Carries the live games' letters to the relay and from it, whichever page is open.

use leptos::{prelude::*, task::spawn_local};
use mancala::{
    game::{live::Channel, session::Session},
    record::live,
    relay::{
        Letter, PostOffice,
        standing::{Connection, Holdup, Standing},
        wire::{self, Envelope},
    },
    words,
};

use super::{app::App, relay_stream::RelayStream};
use crate::platform::{clock, relay, seal, timer::Timer};

/// A post that takes longer is called late.
const PATIENCE_MS: u32 = 2_500;

#[derive(Clone, Copy)]
pub struct RelayClient {
    app: App,
    pub connection: RwSignal<Connection>,
    /// What a friend is waiting for, in any game that is followed.
    pub call: RwSignal<Option<&'static str>>,
    holdup: RwSignal<Option<Holdup>>,
    on_screen: RwSignal<Option<Channel>>,
    channels: RwSignal<Vec<Channel>>,
    post_office: StoredValue<PostOffice>,
    /// Notified when nothing has been heard for a moment, and so the history is all in.
    settled: Trigger,
    is_posting: StoredValue<bool>,
    failed_posts: StoredValue<u32>,
    settle_timer: Timer,
    /// Either calls a post late, or tries it again.
    post_timer: Timer,
}

impl RelayClient {
    pub fn provide(app: App) {
        app.archive(|archive| live::forget_old(archive, clock::now()));
        let client = Self {
            app,
            connection: RwSignal::default(),
            call: RwSignal::default(),
            holdup: RwSignal::default(),
            on_screen: RwSignal::default(),
            channels: RwSignal::default(),
            post_office: StoredValue::default(),
            settled: Trigger::new(),
            is_posting: StoredValue::new(false),
            failed_posts: StoredValue::new(0),
            settle_timer: Timer::new(),
            post_timer: Timer::new(),
        };
        Effect::new(move || client.choose_channels());
        Effect::new(move || client.look_for_calls());
        // The tab that moved posts at once. Another waits, and by then has heard that it need not.
        Effect::watch(move || app.acted.track(), move |(), _, _| client.send(false), false);
        let on_open = Callback::new(move |()| client.start_afresh());
        let on_message = Callback::new(move |event: String| client.read(&event));
        RelayStream::keep_open(client.channels.into(), client.connection, on_open, on_message);
        provide_context(client);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows a channel, however old its game, for as long as the current component lives.
    pub fn follow(self, channel: Option<Channel>) {
        Effect::new(move || self.on_screen.set(channel));
        on_cleanup(move || self.on_screen.set(None));
    }

    pub fn standing(self, session: &Session) -> Standing {
        Standing::of(session, self.connection.get(), self.holdup.get())
    }

    pub fn rival(self, session: &Session) -> Option<Session> {
        self.settled.track();
        self.post_office.read_value().rival(session)
    }

    pub fn decline(self, rival: Session) {
        self.post_office.write_value().decline(rival);
        self.settled.notify();
    }

    fn choose_channels(self) {
        self.app.tally.track();
        let on_screen = self.on_screen.get();
        let channels = self.app.archive(|archive| live::followed(archive, on_screen, clock::now()));
        if channels != *self.channels.read_untracked() {
            self.channels.set(channels);
            self.send(false);
        }
        self.settle_soon();
    }

    fn look_for_calls(self) {
        self.app.tally.track();
        self.app.acted.track();
        let call_on = |&channel: &Channel| words::live::call(&self.game_on(channel)?);
        self.call.set(self.channels.read().iter().find_map(call_on));
    }

    fn game_on(self, channel: Channel) -> Option<Session> {
        self.app.archive(|archive| live::find(archive, channel))
    }

    fn start_afresh(self) {
        self.post_office.write_value().reopen();
        self.settle_soon();
        // The network is back, so a post that is waiting need wait no longer.
        if self.holdup.get_untracked() == Some(Holdup::Delayed) {
            self.send(false);
        }
    }

    fn read(self, event: &str) {
        let Some((channel, envelope)) = Envelope::read(event, &self.channels.read_untracked())
        else {
            return;
        };
        spawn_local(async move {
            let Ok(text) = seal::open(channel, envelope).await else { return };
            self.hear(channel, &text);
            self.settle_soon();
        });
    }

    fn hear(self, channel: Channel, text: &str) {
        let was_over = self.game_on(channel).is_some_and(|it| it.is_over());
        let has_changed = self.app.archive(|archive| {
            self.post_office.write_value().hear(archive, channel, text, clock::now())
        });
        if !has_changed {
            return;
        }
        self.app.refresh();
        let is_unseen = !was_over && self.on_screen.get_untracked() != Some(channel);
        if let Some(ended) = self.game_on(channel).filter(|it| is_unseen && it.is_over()) {
            self.app.overlays.show_toast(words::record::row_title(&ended));
        }
    }

    fn settle_soon(self) {
        self.settle_timer.set(wire::HISTORY_MS, move || {
            self.settled.notify();
            if self.failed_posts.get_value() == 0 {
                self.send(true);
            }
        });
    }

    /// Posts one letter at a time, so that they arrive in order.
    fn send(self, has_settled: bool) {
        let Some(relay) = relay::address().filter(|_| !self.is_posting.get_value()) else { return };
        let Some(letter) = self.first_due(has_settled) else { return self.end_holdup() };
        self.is_posting.set_value(true);
        self.post_timer.set(PATIENCE_MS, move || {
            self.holdup.write().get_or_insert(Holdup::Delayed);
        });
        spawn_local(async move {
            let outcome = relay::post(&relay, &letter).await;
            self.is_posting.set_value(false);
            match outcome {
                Ok(()) => self.note_posted(&letter, has_settled),
                Err(holdup) => self.try_later(holdup),
            }
        });
    }

    fn first_due(self, has_settled: bool) -> Option<Letter> {
        let has_history = has_settled && self.connection.get_untracked() == Connection::Connected;
        self.app.archive(|archive| {
            let channels = self.channels.get_untracked();
            let mut post_office = self.post_office.write_value();
            channels.into_iter().find_map(|it| post_office.due(archive, it, has_history))
        })
    }

    fn note_posted(self, letter: &Letter, has_settled: bool) {
        self.app.archive(|archive| {
            self.post_office.write_value().note_posted(archive, letter, clock::now());
        });
        self.app.games_moved.notify();
        self.end_holdup();
        self.send(has_settled);
    }

    fn end_holdup(self) {
        self.post_timer.cancel();
        self.failed_posts.set_value(0);
        self.holdup.set(None);
    }

    fn try_later(self, holdup: Holdup) {
        self.holdup.set(Some(holdup));
        *self.failed_posts.write_value() += 1;
        let wait = wire::retry_ms(self.failed_posts.get_value(), holdup);
        self.post_timer.set(wait, move || self.send(true));
    }
}
