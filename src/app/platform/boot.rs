//! Talks to the boot script, `scripts/browser/boot.ts`.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

#[wasm_bindgen(js_namespace = mancalaChunks)]
extern "C" {
    #[wasm_bindgen(js_name = loadAssets)]
    fn load_assets(chunk: &str) -> Promise;
}

/// Starts to fetch the messages and the styles that a chunk uses, unless they have loaded.
/// Resolves to whether they have.
pub fn load_chunk_assets(chunk: &str) -> impl Future<Output = bool> + use<> {
    let loading = JsFuture::from(load_assets(chunk));
    async { loading.await.is_ok() }
}

/// Dispatches an event that the boot script listens for.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// Installs a panic hook that logs the panic and notifies the boot script, which then offers the
/// player a way back into the game.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        announce("mancala:panic");
    }));
}
