//! Keeps the screen on, with the Screen Wake Lock API. `web-sys` has it only as an unstable API.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_wake_lock(kind: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// A wake lock that is released when it is dropped.
struct WakeLock(WakeLockSentinel);

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on for as long as the current component or effect lives, if the browser allows
/// it. The browser also ends the lock when the page is hidden.
pub fn keep_screen_on() {
    let holder = StoredValue::new_local(None);
    spawn_local(async move {
        if let Ok(sentinel) = request_wake_lock("screen").await {
            holder.try_set_value(Some(WakeLock(sentinel.unchecked_into())));
        }
    });
}
