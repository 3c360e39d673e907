//! `localStorage`, as the core's [`KeyValueStore`].

use std::sync::atomic::{AtomicBool, Ordering};

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Object, Reflect};
use leptos::{prelude::window, task::spawn_local};
use mancala::record::archive::{CannotWrite, KeyValueStore};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// The browser's `localStorage`. If access is denied it is empty and every write fails, so the
/// archive keeps its values in memory.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    #[expect(clippy::disallowed_methods, reason = "this is the Record service")]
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
        // Copying one joined string into wasm is far faster than copying ten thousand short ones.
        let keys = String::from(Object::keys::<JsValue>(storage).join("\n"));
        keys.split_terminator('\n').map(str::to_owned).collect()
    }
}

/// Asks the browser not to evict this site's storage. Some browsers show a prompt for that, so it
/// asks at most once a visit, and only when the player has just stored something worth keeping.
pub(super) fn request_persistence() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    // `navigator.storage` exists only in a secure context.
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
