//! `localStorage`, as the core's [`KeyValueStore`].

use std::{
    cell::RefCell,
    sync::atomic::{AtomicBool, Ordering},
};

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Object, Reflect};
use leptos::{
    prelude::{queue_microtask, window},
    task::spawn_local,
};
use mancala::record::archive::{CannotWrite, KeyValueStore};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

thread_local! {
    /// Every key, with line breaks between. Listing thousands of keys is slow, and one action lists
    /// them several times. Other tabs' changes arrive between tasks, so the cache never outlives one.
    static CACHED_KEYS: RefCell<Option<String>> = const { RefCell::new(None) };
}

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
        CACHED_KEYS.take();
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(CannotWrite)
    }

    fn remove(&self, key: &str) {
        CACHED_KEYS.take();
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        CACHED_KEYS.with_borrow_mut(|cached| {
            let keys = cached.get_or_insert_with(|| {
                queue_microtask(|| drop(CACHED_KEYS.take()));
                // Copying one joined string into wasm is far faster than copying many short ones.
                Object::get_own_property_names::<JsValue>(storage).join("\n").into()
            });
            keys.split_terminator('\n').map(str::to_owned).collect()
        })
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
