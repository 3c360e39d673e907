//! `localStorage`, as the core's [`KeyValueStore`].

use std::sync::atomic::{AtomicBool, Ordering};

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Object, Reflect};
use leptos::{prelude::window, task::spawn_local};
use mancala::record::archive::{CannotWrite, KeyValueStore};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// With storage denied it holds nothing and takes nothing, and the archive falls back on memory.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        // gloo-storage throws when storage is denied, so ask first.
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self(is_allowed.then(LocalStorage::raw))
    }
}

impl KeyValueStore for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(CannotWrite)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // One string crosses into wasm far faster than ten thousand.
        let keys = String::from(Object::keys::<JsValue>(storage).join("\n"));
        keys.split_terminator('\n').map(str::to_owned).collect()
    }
}

/// Asks the browser not to clear this site's storage by itself, unless it has already agreed. Some
/// browsers ask the player, so it is called when they have just gained something, once a visit.
pub fn ask_to_keep() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    // Missing on a page that is not served securely.
    let is_possible = Reflect::has(&window().navigator(), &"storage".into()) == Ok(true);
    if is_possible && !HAS_ASKED.swap(true, Ordering::Relaxed) {
        spawn_local(async {
            let _ = persist().await;
        });
    }
}

async fn persist() -> Result<(), JsValue> {
    let storage = window().navigator().storage();
    if JsFuture::from(storage.persisted()?).await?.is_falsy() {
        JsFuture::from(storage.persist()?).await?;
    }
    Ok(())
}
