//! Derives the orientation and the animation speed of boards from the settings and the device.

use leptos::prelude::*;
use mancala::game::{animation::Pace, settings::Preferences};

use super::record::Record;
use crate::{components::Shape, platform::device::Device};

/// The service that holds the orientation and the animation speed that all boards share.
#[derive(Clone, Copy)]
pub struct BoardView {
    pub shape: Memo<Shape>,
    pub pace: Signal<Pace>,
    /// Whether the open page wants an upright board, whatever the settings say.
    page_wants_upright: RwSignal<bool>,
    record: Record,
}

impl BoardView {
    pub fn provide(record: Record, device: Device) -> Self {
        let page_wants_upright = RwSignal::new(false);
        let shape = Memo::new(move |_| {
            let wants_upright = record.preferences().get().upright || page_wants_upright.get();
            // An upright board would be too small to play on a short screen.
            if wants_upright && !device.is_short.get() { Shape::Upright } else { Shape::Across }
        });
        let pace = Signal::derive(move || {
            let Preferences { speed, sound, .. } = record.preferences().get();
            let beat = if device.prefers_reduced_motion.get() { 0 } else { speed.beat() };
            Pace { beat, pause: speed.pause(), has_sound: sound }
        });
        let view = Self { shape, pace, page_wants_upright, record };
        provide_context(view);
        view
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_upright(self) -> bool {
        self.shape.get() == Shape::Upright
    }

    /// Switches between an upright and a horizontal board, and saves the choice.
    pub fn toggle_orientation(self) {
        let upright = !self.is_upright();
        self.page_wants_upright.set(false);
        self.record.change_settings(|settings| settings.preferences.upright = upright);
    }

    pub(super) fn set_page_wants_upright(self, wants_upright: bool) {
        self.page_wants_upright.set(wants_upright);
    }
}
