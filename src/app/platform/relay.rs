//! The two requests that the page makes of the relay.

use gloo_net::http::Request;
use leptos::prelude::window;
use mancala::{
    game::live::Channel,
    relay::{Letter, standing::Holdup, wire},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AbortSignal, Event, EventSource, MessageEvent};

use super::{dom, seal};

const POST_TIMEOUT_MS: u32 = 10_000;

/// The relay that the build named. A page that is not served securely cannot seal, and has none.
pub fn address() -> Option<String> {
    dom::built_file("relay").filter(|_| window().is_secure_context())
}

pub async fn post(relay: &str, letter: &Letter) -> Result<(), Holdup> {
    let envelope = seal::seal(letter.channel, &letter.text).await.or(Err(Holdup::Delayed))?;
    let request = Request::post(&wire::post_address(relay, letter.channel))
        .abort_signal(Some(&AbortSignal::timeout_with_u32(POST_TIMEOUT_MS)))
        .body(envelope.write());
    let answer = request.or(Err(Holdup::Delayed))?.send().await.or(Err(Holdup::Delayed))?;
    if answer.ok() { Ok(()) } else { Err(wire::holdup(&answer.text().await.unwrap_or_default())) }
}

pub enum StreamEvent {
    Opened,
    Message(String),
    StillThere,
    Failed,
}

/// Dropping it closes the stream.
pub struct Stream {
    source: EventSource,
    _listener: Closure<dyn Fn(Event)>,
}

impl Stream {
    pub fn open(
        relay: &str,
        channels: &[Channel],
        on_event: impl Fn(StreamEvent) + 'static,
    ) -> Option<Self> {
        let source = EventSource::new(&wire::stream_address(relay, channels)).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event| on_event(read_event(&event)));
        for kind in ["open", "message", "keepalive", "error"] {
            source
                .add_event_listener_with_callback(kind, listener.as_ref().unchecked_ref())
                .ok()?;
        }
        Some(Self { source, _listener: listener })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}

fn read_event(event: &Event) -> StreamEvent {
    let data = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
    // The browser and ntfy each send an `open`. Only ntfy's has data.
    match (event.type_().as_str(), data) {
        ("message", Some(data)) => StreamEvent::Message(data),
        ("open", Some(_)) => StreamEvent::Opened,
        ("error", _) => StreamEvent::Failed,
        _ => StreamEvent::StillThere,
    }
}
