//! The toasts and confirmation dialogs that appear on top of any page.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use mancala::say;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::address::{self, Traversal};
use crate::platform::{dom, on_start_and_change, timer::Timer};

const TOAST_MS: u32 = 7_000;

/// A button in a confirmation dialog: its label and its action.
pub type ConfirmationChoice = (&'static str, Arc<dyn Fn() + Send + Sync>);

/// A question for the player, such as one that is asked before something is lost.
#[derive(Clone)]
pub struct Confirmation {
    pub title: &'static str,
    pub text: String,
    /// The label of the button that only closes the dialog.
    pub dismiss: &'static str,
    pub primary: ConfirmationChoice,
    pub secondary: Option<ConfirmationChoice>,
}

/// The service that shows toasts and confirmations, and counts the open dialogs.
#[derive(Clone, Copy)]
pub struct Overlays {
    /// The temporary message that is shown, and announced by screen readers. Empty if there is
    /// none.
    pub toast: RwSignal<String>,
    /// Where a press on the toast leads, if anywhere.
    pub toast_link: RwSignal<Option<String>>,
    pub confirmation: RwSignal<Option<Confirmation>>,
    /// How many dialogs are open.
    pub dialogs: RwSignal<u32>,
    /// News of a friend who is waiting, which the tab's title shows.
    pub friend_news: RwSignal<Option<String>>,
    timer: Timer,
}

impl Overlays {
    pub fn provide() -> Self {
        let overlays = Self {
            toast: RwSignal::default(),
            toast_link: RwSignal::default(),
            confirmation: RwSignal::default(),
            dialogs: RwSignal::default(),
            friend_news: RwSignal::default(),
            timer: Timer::new(),
        };
        provide_context(overlays);
        overlays
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Adds a history entry while any dialog is open, so that Back closes the top dialog.
    pub fn close_dialogs_on_back(self) {
        address::adopt_dialog_entry();
        let timer = Timer::new();
        // Deferred, so that a dialog that opens as another closes can reuse the history entry.
        let drop_unused_entry = move || {
            timer.set(0, move || {
                if self.dialogs.get_untracked() == 0 {
                    address::drop_dialog_entry();
                }
            });
        };
        let sync_history = move || match self.dialogs.get_untracked() {
            0 => drop_unused_entry(),
            _ => address::add_dialog_entry(),
        };
        on_start_and_change(move || self.dialogs.track(), sync_history);
        dom::listen(ev::popstate, move |_| match address::on_popstate() {
            Traversal::BackFromDialog => close_top_dialog(),
            Traversal::DialogEntryDropped => sync_history(),
            Traversal::Elsewhere => {
                address::adopt_dialog_entry();
                drop_unused_entry();
            }
        });
    }

    pub fn show_toast(self, message: String) {
        // Clear the toast first, so that a screen reader also announces a repeated message.
        self.toast.set(String::new());
        self.toast_link.set(None);
        self.timer.set(50, move || {
            self.toast.set(message);
            self.timer.set(TOAST_MS, move || self.toast.set(String::new()));
        });
    }

    pub fn show_toast_with_link(self, message: String, href: String) {
        self.show_toast(message);
        self.toast_link.set(Some(href));
    }

    /// Removes the toast and the confirmation, which may not apply to the next page.
    pub fn clear(self) {
        self.timer.cancel();
        self.toast.set(String::new());
        self.confirmation.set(None);
    }

    /// Asks a question, and calls `then` if the player presses the button labelled `yes`.
    pub fn confirm(
        self,
        [title, text, yes]: [&'static str; 3],
        then: impl Fn() + Send + Sync + 'static,
    ) {
        self.confirmation.set(Some(Confirmation {
            title,
            text: text.to_owned(),
            dismiss: say!("cancel"),
            primary: (yes, Arc::new(then)),
            secondary: None,
        }));
    }
}

/// Closes the top dialog. A confirmation is always on top of any other, and is the only dialog that
/// follows `main` in the document.
fn close_top_dialog() {
    let top = dom::find("main ~ dialog").or_else(|| dom::find("dialog"));
    if let Some(dialog) = top {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
