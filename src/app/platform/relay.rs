//! The HTTP requests to the relay: posting a message, reading its cache, and opening a stream.

use js_sys::Reflect;
use leptos::prelude::window;
use mancala::{
    game::{live::channel::Channel, time::Time},
    relay::{ntfy, status::PostError},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AbortSignal, Event, EventSource, MessageEvent, RequestInit, Response};

use super::{dom, encryption, http};

const TIMEOUT_MS: u32 = 10_000;

/// Returns the relay URL that the site was built with. An insecure context has no relay, because
/// the browser's encryption is not available there.
pub fn address() -> Option<String> {
    dom::url_from_meta("relay").filter(|_| window().is_secure_context())
}

/// Encrypts a message for a channel, and posts it to one of that channel's URLs.
pub async fn post(url: &str, channel: Channel, text: &str) -> Result<(), PostError> {
    let envelope = encryption::encrypt(channel, text).await.or(Err(PostError::Delayed))?;
    let options = with_timeout();
    options.set_method("POST");
    // The post then outlives a tab that is closed straight after a move. `web-sys` has no setter.
    let _ = Reflect::set(&options, &"keepalive".into(), &true.into());
    options.set_body(&envelope.write().into());
    let response = http::fetch(url, &options).await.ok_or(PostError::Delayed)?;
    if response.ok() {
        Ok(())
    } else {
        Err(ntfy::post_error(&http::text(&response).await.unwrap_or_default()))
    }
}

/// Returns the events from around the time that a stream opened, one on each line.
pub async fn poll(relay: &str, channels: &[Channel], opened: Time) -> Option<String> {
    let response = http::fetch(&ntfy::poll_address(relay, channels, opened), &with_timeout()).await;
    http::text(&response.filter(Response::ok)?).await
}

fn with_timeout() -> RequestInit {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    options
}

/// An event on the relay's stream.
pub enum StreamEvent {
    /// The stream has opened at this time, by the relay's clock.
    Opened(Time),
    Message(String),
    /// Any other event, which only shows that the connection is alive.
    KeepAlive,
    Failed,
}

/// A stream of server-sent events from the relay. Dropping it closes the connection.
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
        let source = EventSource::new(&ntfy::stream_address(relay, channels)).ok()?;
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
    // The browser and ntfy each send an `open` event. Only ntfy's has data.
    match (event.type_().as_str(), data) {
        ("message", Some(data)) => StreamEvent::Message(data),
        ("open", Some(data)) => StreamEvent::Opened(ntfy::Event::read(&data).time()),
        ("error", _) => StreamEvent::Failed,
        _ => StreamEvent::KeepAlive,
    }
}
