//! Where the keyboard's focus goes when what had it is gone.

use leptos::{html, prelude::*};

use crate::platform::{dom, timer::Timer};

#[derive(Clone, Copy)]
pub struct FocusKeeper {
    pub page: NodeRef<html::Main>,
    /// The near side's first pit, on the page's main board.
    pub board: NodeRef<html::Button>,
    timer: Timer,
}

impl FocusKeeper {
    pub fn new() -> Self {
        Self { page: NodeRef::new(), board: NodeRef::new(), timer: Timer::new() }
    }

    pub fn move_to_page(self) {
        if let Some(page) = self.page.get_untracked() {
            dom::focus(&page);
        }
    }

    /// Once the changes under way are drawn, takes up a focus that has fallen to the body.
    pub fn rescue(self) {
        self.timer.set(0, move || {
            if document().active_element().is_some_and(|it| it.tag_name() != "BODY") {
                return;
            }
            match self.board.get_untracked().filter(|pit| pit.is_connected()) {
                Some(pit) => dom::focus(&pit),
                None => self.move_to_page(),
            }
        });
    }
}
