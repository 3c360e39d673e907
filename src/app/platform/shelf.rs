//! `localStorage`, and the memory that stands in for it, as the core's [`Shelf`].

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Object, Reflect};
use leptos::prelude::window;
use mancala::game::archive::{CannotWrite, Shelf};
use wasm_bindgen::JsValue;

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
        self.0.as_ref().map(|storage| keys_of(storage)).unwrap_or_default()
    }
}

/// An object on the window, so that it outlives the change from one build to the other.
pub struct TabShelf(Object);

impl TabShelf {
    pub fn open() -> Self {
        let name = "mancalaUnsaved".into();
        let found = Reflect::get(&window(), &name).ok().filter(JsValue::is_object);
        let object = found.map_or_else(Object::new, Object::from);
        let _ = Reflect::set(&window(), &name, &object);
        Self(object)
    }
}

impl Shelf for TabShelf {
    fn get(&self, key: &str) -> Option<String> {
        Reflect::get(&self.0, &key.into()).ok()?.as_string()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite> {
        Reflect::set(&self.0, &key.into(), &value.into()).map(drop).map_err(|_| CannotWrite)
    }

    fn remove(&self, key: &str) {
        let _ = Reflect::delete_property(&self.0, &key.into());
    }

    fn keys(&self) -> Vec<String> {
        keys_of(&self.0)
    }
}

fn keys_of(object: &Object) -> Vec<String> {
    // One string crosses into wasm far faster than ten thousand.
    String::from(Object::keys(object).join("\n"))
        .split_terminator('\n')
        .map(str::to_owned)
        .collect()
}
