//! The entry point of Oware's Web Worker. Its network is compiled in, so it fetches nothing.

mod host;

use mancala::engine::oware::OwareEngine;
use wasm_bindgen::JsValue;

fn main() -> Result<(), JsValue> {
    host::Worker::start(OwareEngine::new(), |_, _| ())
}
