//! The page's end of the Web Worker: one request at a time, restarted if the worker dies.

use std::{cell::RefCell, rc::Rc};

use js_sys::Uint8Array;
use leptos::prelude::*;
use mancala::worker::protocol::{self, Finding, Reply, Request, Task};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::dom;

const ATTEMPTS: u32 = 3;
/// A working worker reports several times a second. The browser can also kill one without a word.
const SILENCE_MS: u32 = 8_000;
const LOADING_MS: u32 = 15_000;

/// Gets each finding, or `None` if the worker cannot be made to run.
type Listener = Rc<dyn Fn(Option<Finding>)>;

struct Pending {
    id: u32,
    message: Vec<u8>,
    listener: Listener,
    failures: u32,
}

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    is_ready: bool,
    pending: Option<Pending>,
    last_id: u32,
    /// Counts signs of life, so that an old watchdog knows to do nothing.
    pulse: u32,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
    static ON_EVENT: Closure<dyn Fn(Event)> = Closure::new(on_event);
}

/// A component's line to the worker. Its request is cancelled when the component goes.
#[derive(Clone, Copy)]
pub struct Engine(StoredValue<u32>);

impl Engine {
    pub fn new() -> Self {
        let engine = Self(StoredValue::new(0));
        on_cleanup(move || engine.cancel());
        engine
    }

    /// Replaces any earlier request, whose answers are dropped from now on.
    pub fn ask(self, task: Task, listener: impl Fn(Option<Finding>) + 'static) {
        self.start(task, Rc::new(listener));
    }

    fn start(self, task: Task, listener: Listener) {
        CLIENT.with_borrow_mut(|client| {
            client.last_id += 1;
            let id = client.last_id;
            self.0.set_value(id);
            let message = protocol::encode(&Request { id, task });
            client.pending = Some(Pending { id, message, listener, failures: 0 });
            client.send();
        });
    }

    pub fn cancel(self) {
        CLIENT.with_borrow_mut(|client| {
            if client.pending.take_if(|it| Some(it.id) == self.0.try_get_value()).is_some() {
                client.post(&protocol::encode(&Request { id: 0, task: Task::Stop }));
            }
        });
    }
}

impl Client {
    fn send(&mut self) {
        if self.worker.is_none() {
            self.worker = spawn();
        }
        if let Some(pending) = &self.pending {
            self.post(&pending.message);
        }
        self.watch();
    }

    fn post(&self, message: &[u8]) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            let _ = worker.post_message(&Uint8Array::from(message));
        }
    }

    fn watch(&mut self) {
        self.pulse += 1;
        let pulse = self.pulse;
        let patience = match self.worker {
            None => 0,
            Some(_) if self.is_ready => SILENCE_MS,
            Some(_) => LOADING_MS,
        };
        dom::after(
            patience,
            Box::new(move || {
                if CLIENT.with_borrow(|client| client.pulse == pulse && client.pending.is_some()) {
                    restart();
                }
            }),
        );
    }
}

fn spawn() -> Option<Worker> {
    // The build names the worker after its content, so a page never meets another build's.
    let address = dom::find("meta[name=engine]")?.get_attribute("content")?;
    let worker = Worker::new(&address).ok()?;
    ON_EVENT.with(|on_event| {
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
    });
    Some(worker)
}

fn on_event(event: Event) {
    if event.type_() == "error" {
        event.prevent_default();
        return restart();
    }
    let data = event.unchecked_into::<MessageEvent>().data();
    if data.is_null() {
        return CLIENT.with_borrow_mut(|client| {
            client.is_ready = true;
            client.send();
        });
    }
    let Some(reply) = protocol::decode::<Reply>(&Uint8Array::new(&data).to_vec()) else {
        return restart();
    };
    let listener = CLIENT.with_borrow_mut(|client| {
        client.watch();
        let listener = client.pending.as_ref().filter(|it| it.id == reply.id)?.listener.clone();
        client.pending.take_if(|_| reply.is_last);
        Some(listener)
    });
    if let Some(listener) = listener {
        listener(Some(reply.finding));
    }
}

pub fn shut_down() {
    CLIENT.with_borrow_mut(|client| {
        if let Some(worker) = client.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        client.is_ready = false;
    });
}

fn restart() {
    shut_down();
    let given_up = CLIENT.with_borrow_mut(|client| {
        client.pending.as_mut()?.failures += 1;
        let given_up = client.pending.take_if(|it| it.failures == ATTEMPTS);
        if given_up.is_none() {
            client.send();
        }
        given_up
    });
    if let Some(pending) = given_up {
        (pending.listener)(None);
    }
}
