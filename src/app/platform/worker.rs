//! Starts a game's Web Worker, and exchanges messages with it.

use js_sys::Uint8Array;
use mancala::rules::GameType;
use mancala::worker::{
    protocol::{self, Request},
    scheduler::WorkerEvent,
};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::dom;

/// A handle to a running Web Worker. Dropping it terminates the worker.
pub struct WorkerHandle {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl WorkerHandle {
    pub fn spawn(game: GameType, on_event: impl Fn(WorkerEvent) + 'static) -> Option<Self> {
        let worker = web_sys::Worker::new(&dom::url_from_meta(game.word())?).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event| on_event(read_event(event)));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, _listener: listener })
    }

    pub fn post(&self, request: &Request) {
        let _ = self.worker.post_message(&Uint8Array::from(protocol::encode(request).as_slice()));
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn read_event(event: Event) -> WorkerEvent {
    let Some(data) = event.dyn_ref::<MessageEvent>().map(MessageEvent::data) else {
        event.prevent_default();
        return WorkerEvent::Failed;
    };
    match data.dyn_into::<Uint8Array>() {
        Ok(bytes) => {
            protocol::decode(&bytes.to_vec()).map_or(WorkerEvent::Failed, WorkerEvent::Replied)
        }
        Err(other) if other.is_null() => WorkerEvent::Ready,
        Err(_) => WorkerEvent::Downloading,
    }
}
