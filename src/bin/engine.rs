//! The entry point of the Web Worker. It passes messages between the page and [`mancala::worker`].

use std::{cell::RefCell, rc::Rc};

use js_sys::Uint8Array;
use mancala::worker::{jobs::JobRunner, protocol};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

fn main() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let runner = Rc::new(RefCell::new(JobRunner::default()));
    // The worker schedules each step by posting a message to itself. That yields to the event loop,
    // so a new request can arrive between steps, and it avoids the minimum delay of a timer.
    let channel = MessageChannel::new()?;

    let on_wake = {
        let scope = scope.clone();
        let runner = runner.clone();
        let wake = channel.port2();
        Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
            let Some(reply) = runner.borrow_mut().step() else { return Ok(()) };
            scope.post_message(&Uint8Array::from(protocol::encode(&reply).as_slice()))?;
            if reply.is_last { Ok(()) } else { wake.post_message(&JsValue::NULL) }
        })
    };
    channel.port1().set_onmessage(Some(on_wake.into_js_value().unchecked_ref()));

    let on_request =
        Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
            let bytes = Uint8Array::new(&event.data()).to_vec();
            let was_idle =
                runner.borrow_mut().accept(protocol::decode(&bytes).ok_or("a garbled request")?);
            if was_idle { channel.port2().post_message(&JsValue::NULL) } else { Ok(()) }
        });
    scope.set_onmessage(Some(on_request.into_js_value().unchecked_ref()));
    // Signal that the worker is ready. The page waits for this, as earlier requests would be lost.
    scope.post_message(&JsValue::NULL)
}
