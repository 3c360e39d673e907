//! What the app says to the player outside any page: passing messages, and questions.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::address::{self, Traversal};
use crate::platform::{dom, timer::Timer};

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
    timer: Timer,
}

impl Overlays {
    pub fn provide() -> Self {
        let overlays = Self {
            toast: RwSignal::default(),
            confirmation: RwSignal::default(),
            dialogs: RwSignal::default(),
            timer: Timer::new(),
        };
        provide_context(overlays);
        overlays
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Gives open dialogs a step in the browser's history, so that Back closes the top one.
    pub fn close_dialogs_on_back(self) {
        address::adopt_dialog_entry();
        let soon = Timer::new();
        // Later, so that one dialog can hand its step to the next.
        let drop_unused_entry = move || {
            soon.set(0, move || {
                if self.dialogs.get_untracked() == 0 {
                    address::drop_dialog_entry();
                }
            });
        };
        let match_entries = move || match self.dialogs.get_untracked() {
            0 => drop_unused_entry(),
            _ => address::add_dialog_entry(),
        };
        Effect::watch(move || self.dialogs.track(), move |(), _, _| match_entries(), true);
        dom::listen(ev::popstate, move |_| match address::on_popstate() {
            Traversal::BackFromDialog => close_top_dialog(),
            Traversal::DialogEntryDropped => match_entries(),
            Traversal::Elsewhere => {
                address::adopt_dialog_entry();
                drop_unused_entry();
            }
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

/// A question is asked on top of any other dialog, and is the only one that comes after `main`.
fn close_top_dialog() {
    let top = dom::find("main ~ dialog").or_else(|| dom::find("dialog"));
    if let Some(dialog) = top {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
