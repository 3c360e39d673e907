//! The entry point of the Web Worker. It passes messages between the page and [`mancala::worker`],
//! and fetches the data files that its jobs ask for.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use js_sys::Uint8Array;
use mancala::{
    engine::data::file::DataFile,
    worker::{
        jobs::JobRunner,
        protocol::{self, Progress},
    },
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// These two are defined in `scripts/browser/engine.ts`.
    #[wasm_bindgen(js_name = mancalaFetchData, catch)]
    async fn fetch_data(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = mancalaPause)]
    async fn pause(milliseconds: u32);
}

/// The pause between steps during a download. A step blocks the worker, and without this a file
/// from the browser's cache would take several steps to arrive.
const DOWNLOAD_PAUSE_MS: u32 = 25;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    runner: RefCell<JobRunner>,
    is_running: Cell<bool>,
}

impl Worker {
    fn on_request(self: &Rc<Self>, event: &MessageEvent) {
        let request = protocol::decode(&Uint8Array::new(&event.data()).to_vec());
        let files = self.runner.borrow_mut().accept(request.expect("the page sent a request"));
        for file in files {
            spawn_local(self.clone().download(file));
        }
        spawn_local(self.clone().run());
    }

    async fn download(self: Rc<Self>, file: DataFile) {
        let packed = fetch_data(file.name()).await.ok().map(|it| Uint8Array::new(&it).to_vec());
        self.runner.borrow_mut().receive(file, packed.as_deref());
        self.run().await;
    }

    /// Steps until the request has finished or must wait. It pauses before each step, so that a new
    /// request can arrive.
    async fn run(self: Rc<Self>) {
        if self.is_running.replace(true) {
            return;
        }
        loop {
            let is_downloading = self.runner.borrow().is_downloading();
            pause(if is_downloading { DOWNLOAD_PAUSE_MS } else { 0 }).await;
            let Some(reply) = self.runner.borrow_mut().step() else { break };
            let message = Uint8Array::from(protocol::encode(&reply).as_slice());
            self.scope.post_message(&message).expect("bytes can be sent");
            if reply.progress != Progress::Working {
                break;
            }
        }
        self.is_running.set(false);
    }
}

fn main() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let runner = RefCell::new(JobRunner::new(Arc::default()));
    let worker = Rc::new(Worker { scope: scope.clone(), runner, is_running: Cell::new(false) });
    let on_request = Closure::<dyn Fn(MessageEvent)>::new(move |event| worker.on_request(&event));
    scope.set_onmessage(Some(on_request.into_js_value().unchecked_ref()));
    // Signal that the worker is ready. The page waits for this, as earlier requests would be lost.
    scope.post_message(&JsValue::NULL)
}
