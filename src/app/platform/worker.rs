//! The page's end of the Web Worker.

use js_sys::Uint8Array;
use mancala::worker::protocol::{self, Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::dom;

pub enum News {
    /// More of the engine has arrived.
    Downloading,
    /// Requests sent before this are lost.
    Ready,
    Reply(Reply),
    Failed,
}

/// Dropping it ends the worker.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    pub fn spawn(on_news: impl Fn(News) + 'static) -> Option<Self> {
        let worker = web_sys::Worker::new(&dom::built_file("engine")?).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event| on_news(news_in(event)));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, _listener: listener })
    }

    pub fn post(&self, request: &Request) {
        let _ = self.worker.post_message(&Uint8Array::from(protocol::encode(request).as_slice()));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn news_in(event: Event) -> News {
    let Some(data) = event.dyn_ref::<MessageEvent>().map(MessageEvent::data) else {
        event.prevent_default();
        return News::Failed;
    };
    match data.dyn_into::<Uint8Array>() {
        Ok(bytes) => protocol::decode(&bytes.to_vec()).map_or(News::Failed, News::Reply),
        Err(other) if other.is_null() => News::Ready,
        Err(_) => News::Downloading,
    }
}
