//! The entry point of Kalah's Web Worker, which also fetches the data files that its jobs ask for.

mod host;

use std::{rc::Rc, sync::Arc};

use js_sys::Uint8Array;
use mancala::{
    engine::data::file::DataFile,
    worker::{kalah::KalahJobs, protocol::Request},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

type Worker = host::Worker<KalahJobs>;

#[wasm_bindgen]
extern "C" {
    /// Defined in `scripts/browser/engine.ts`.
    #[wasm_bindgen(js_name = mancalaFetchData, catch)]
    async fn fetch_data(name: &str) -> Result<JsValue, JsValue>;
}

/// The pause between steps during a download. A step blocks the worker, and without this a file
/// from the browser's cache would take several steps to arrive.
const DOWNLOAD_PAUSE_MS: u32 = 25;

fn start_downloads(worker: &Rc<Worker>, request: &Request) {
    let files = worker.runner.borrow_mut().start_downloads(&request.task);
    for file in files {
        worker.pause_ms.set(DOWNLOAD_PAUSE_MS);
        spawn_local(download(worker.clone(), file));
    }
}

async fn download(worker: Rc<Worker>, file: DataFile) {
    let packed = fetch_data(file.name()).await.ok().map(|it| Uint8Array::new(&it).to_vec());
    worker.runner.borrow_mut().receive(file, packed.as_deref());
    if !worker.runner.borrow().is_downloading() {
        worker.pause_ms.set(0);
    }
    worker.run().await;
}

fn main() -> Result<(), JsValue> {
    Worker::start(KalahJobs::new(Arc::default()), start_downloads)
}
