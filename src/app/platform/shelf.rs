//! `localStorage`, as the core's [`Shelf`].

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use mancala::game::archive::{CannotWrite, Shelf};

/// With storage denied it holds nothing and takes nothing, and the archive falls back on memory.
pub struct BrowserShelf(Option<web_sys::Storage>);

impl BrowserShelf {
    pub fn open() -> Self {
        // gloo-storage throws when storage is denied, so ask first.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
    }
}

impl Shelf for BrowserShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(CannotWrite)
    }

    fn remove(&self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        // One string crosses into wasm far faster than ten thousand.
        let joined = self.0.as_ref().map(|storage| js_sys::Object::keys(storage).join("\n"));
        joined.map(String::from).unwrap_or_default().lines().map(str::to_owned).collect()
    }
}
