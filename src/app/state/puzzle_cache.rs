//! Keeps the list of puzzles once it has been fetched.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::coach::puzzle::PuzzleList;

/// The list of puzzles, which is `None` until the puzzles page has fetched it.
#[derive(Clone, Copy, Default)]
pub struct PuzzleCache(pub RwSignal<Option<Arc<PuzzleList>>>);

impl PuzzleCache {
    pub fn provide() {
        provide_context(Self::default());
    }

    pub fn get() -> Self {
        expect_context()
    }
}
