//! What the app says to the player outside any page: passing messages, and questions.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::timer::Timer;

const TOAST_MS: u32 = 7_000;

/// Asked before something is lost.
#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub text: &'static str,
    pub yes: &'static str,
    pub then: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Talk {
    /// Shown and spoken.
    pub toast: RwSignal<String>,
    pub question: RwSignal<Option<Question>>,
    /// How many dialogs are open.
    pub dialogs: RwSignal<u32>,
    timer: Timer,
}

impl Talk {
    pub fn new() -> Self {
        let (toast, question, dialogs) = Default::default();
        Self { toast, question, dialogs, timer: Timer::new() }
    }

    pub fn say(self, message: String) {
        // Emptied first, so that a screen reader also speaks the same words a second time.
        self.toast.set(String::new());
        self.timer.set(50, move || {
            self.toast.set(message);
            self.timer.set(TOAST_MS, move || self.toast.set(String::new()));
        });
    }

    /// Drops what was said and asked, which may not be true of the next page.
    pub fn hush(self) {
        self.timer.cancel();
        self.toast.set(String::new());
        self.question.set(None);
    }

    pub fn ask(
        self,
        [title, text, yes]: [&'static str; 3],
        then: impl Fn() + Send + Sync + 'static,
    ) {
        self.question.set(Some(Question { title, text, yes, then: Arc::new(then) }));
    }
}
