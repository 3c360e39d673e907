//! `localStorage`, as the core's [`Shelf`].

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Object, Reflect};
use leptos::prelude::window;
use mancala::record::archive::{CannotWrite, Shelf};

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
        let Some(storage) = &self.0 else { return Vec::new() };
        // One string crosses into wasm far faster than ten thousand.
        let keys = String::from(Object::keys::<wasm_bindgen::JsValue>(storage).join("\n"));
        keys.split_terminator('\n').map(str::to_owned).collect()
    }
}

/// Asks the browser not to clear this site's storage by itself. Some browsers ask the player.
pub fn ask_to_keep() {
    // Missing on a page that is not served securely.
    if Reflect::has(&window().navigator(), &"storage".into()) == Ok(true) {
        let _ = window().navigator().storage().persist();
    }
}
