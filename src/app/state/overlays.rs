//! What the app says to the player outside any page: passing messages, and questions.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use crate::platform::{
    address::{self, Traversal},
    dom,
    timer::Timer,
};

const TOAST_MS: u32 = 7_000;

/// A button's label, and what it does.
pub type ConfirmationChoice = (&'static str, Arc<dyn Fn() + Send + Sync>);

/// Asked before something is lost. Cancel is always an answer too.
#[derive(Clone)]
pub struct Confirmation {
    pub title: &'static str,
    pub text: String,
    pub usual: ConfirmationChoice,
    pub other: Option<ConfirmationChoice>,
}

#[derive(Clone, Copy)]
pub struct Overlays {
    /// Shown and spoken.
    pub toast: RwSignal<String>,
    pub confirmation: RwSignal<Option<Confirmation>>,
    /// How many dialogs are open.
    pub dialogs: RwSignal<u32>,
    /// Notified when the browser's Back is pressed over a dialog.
    pub back_pressed: Trigger,
    timer: Timer,
}

impl Overlays {
    pub fn new() -> Self {
        Self {
            toast: RwSignal::default(),
            confirmation: RwSignal::default(),
            dialogs: RwSignal::default(),
            back_pressed: Trigger::new(),
            timer: Timer::new(),
        }
    }

    /// Gives open dialogs a step in the browser's history, so that Back closes them.
    pub fn close_dialogs_on_back(self) {
        let soon = Timer::new();
        // Later, so that one dialog can hand its step to the next.
        let match_steps = move || {
            if self.dialogs.get_untracked() > 0 {
                address::add_dialog_step();
            } else {
                soon.set(0, move || {
                    if self.dialogs.get_untracked() == 0 {
                        address::drop_dialog_step();
                    }
                });
            }
        };
        Effect::watch(move || self.dialogs.track(), move |(), _, _| match_steps(), true);
        dom::listen(ev::popstate, move |_| match address::arrive() {
            Traversal::BackFromDialog => self.back_pressed.notify(),
            Traversal::DialogStepDropped => match_steps(),
            Traversal::Elsewhere => {}
        });
    }

    pub fn show_toast(self, message: String) {
        // Emptied first, so that a screen reader also speaks the same words a second time.
        self.toast.set(String::new());
        self.timer.set(50, move || {
            self.toast.set(message);
            self.timer.set(TOAST_MS, move || self.toast.set(String::new()));
        });
    }

    /// Drops what was said and asked, which may not be true of the next page.
    pub fn clear(self) {
        self.timer.cancel();
        self.toast.set(String::new());
        self.confirmation.set(None);
    }

    pub fn confirm(
        self,
        [title, text, yes]: [&'static str; 3],
        then: impl Fn() + Send + Sync + 'static,
    ) {
        self.confirmation.set(Some(Confirmation {
            title,
            text: text.to_owned(),
            usual: (yes, Arc::new(then)),
            other: None,
        }));
    }
}
