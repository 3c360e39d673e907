//! Passes messages between the page and a [`JobRunner`], inside a Web Worker.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use js_sys::Uint8Array;
use mancala::worker::{
    jobs::{JobRunner, Jobs},
    protocol::{self, Progress, Request},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// Defined in `scripts/browser/engine.ts`.
    #[wasm_bindgen(js_name = mancalaPause)]
    async fn pause(milliseconds: u32);
}

pub struct Worker<J: Jobs> {
    pub runner: RefCell<JobRunner<J>>,
    /// The pause between two steps.
    pub pause_ms: Cell<u32>,
    scope: DedicatedWorkerGlobalScope,
    is_running: Cell<bool>,
}

impl<J: Jobs + 'static> Worker<J> {
    /// Listens to the page. `prepare` sees each request before the work on it begins.
    pub fn start(jobs: J, prepare: fn(&Rc<Self>, &Request)) -> Result<(), JsValue> {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let worker = Rc::new(Self {
            runner: RefCell::new(JobRunner::new(jobs)),
            pause_ms: Cell::new(0),
            scope: scope.clone(),
            is_running: Cell::new(false),
        });
        let on_request = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let request = protocol::decode(&Uint8Array::new(&event.data()).to_vec());
            let request = request.expect("the page sent a request");
            prepare(&worker, &request);
            worker.runner.borrow_mut().accept(request);
            spawn_local(worker.clone().run());
        });
        scope.set_onmessage(Some(on_request.into_js_value().unchecked_ref()));
        // The page waits for this sign that the worker is ready, as earlier requests would be lost.
        scope.post_message(&JsValue::NULL)
    }

    /// Steps until the request has finished or must wait. It pauses before each step, so that a new
    /// request can arrive.
    pub async fn run(self: Rc<Self>) {
        if self.is_running.replace(true) {
            return;
        }
        loop {
            pause(self.pause_ms.get()).await;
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
