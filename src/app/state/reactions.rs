//! Sends and shows the reactions of the live game that is on screen.

use leptos::{prelude::*, task::spawn_local};
use mancala::{
    game::session::Session,
    relay::{
        ntfy,
        reaction::{Allowance, Reaction, Said},
    },
    rules::BySide,
    say,
    words::characters,
};

use super::{overlays::Overlays, record::Record};
use crate::platform::{clock, relay, timer::Timer};

/// How long a reaction stays beside its sender's face.
const SHOWN_MS: u32 = 6_000;

/// The latest reaction of each side, and how many more each may send.
#[derive(Clone, Copy)]
pub struct Reactions {
    pub shown: RwSignal<BySide<Option<Reaction>>>,
    record: Record,
    overlays: Overlays,
    allowances: StoredValue<BySide<Allowance>>,
    timers: BySide<Timer>,
}

impl Reactions {
    pub(super) fn new(record: Record, overlays: Overlays) -> Self {
        Self {
            shown: RwSignal::default(),
            record,
            overlays,
            allowances: StoredValue::default(),
            timers: BySide::from_fn(|_| Timer::new()),
        }
    }

    /// Posts a reaction once. One that fails is not tried again, because it would arrive too late
    /// to make sense.
    pub fn send(self, session: &Session, reaction: Reaction) {
        let Some((relay, channel)) = relay::address().zip(session.channel()) else { return };
        let said = Said { side: session.near_side(), reaction };
        let spent = self.allowances.write_value()[said.side].spend(session.id(), clock::now());
        if let Err(refusal) = spent {
            return self.overlays.show_toast(characters::refusal(refusal).to_owned());
        }
        self.show(said);
        spawn_local(async move {
            let url = ntfy::post_once_address(&relay, channel);
            if relay::post(&url, channel, &said.write()).await.is_err() {
                self.shown.write()[said.side] = None;
                self.overlays.show_toast(say!("reaction-not-sent").to_owned());
            }
        });
    }

    pub(super) fn receive(self, session: &Session, said: Said) {
        // The relay echoes the player's own reaction, which is on screen already.
        let is_wanted = !session.is_played_here(said.side)
            && self.record.preferences().get_untracked().reactions;
        if is_wanted && self.allowances.write_value()[said.side].admit(session.id(), clock::now()) {
            self.show(said);
        }
    }

    fn show(self, Said { side, reaction }: Said) {
        self.shown.write()[side] = Some(reaction);
        self.timers[side].set(SHOWN_MS, move || self.shown.write()[side] = None);
    }
}
