//! What is specific to ntfy, the relay server: its URLs, events, errors and limits.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;

use super::status::PostError;
use crate::game::{live::channel::Channel, time::Time};

/// ntfy turns a larger message into an attachment. Ours are under a quarter of this size.
const MAX_MESSAGE_BYTES: usize = 4096;
pub const NONCE_BYTES: usize = 12;
/// A new stream replays the cached messages without marking the last one, so the replay is taken
/// to be over after this much silence.
pub const REPLAY_MS: u32 = 1_000;
/// ntfy sends a keep-alive event every 45 seconds. A stream that has missed one is reopened.
pub const SILENCE_MS: u32 = 55_000;
/// A post comes back on the stream within milliseconds. If it takes this long, the stream is dead.
pub const ECHO_MS: u32 = 5_000;
/// ntfy may write its cache in batches, every 1.5 seconds on the public server. A stream that opens
/// in between never gets those messages, so the cache is read once more after this long.
pub const POLL_AFTER_MS: u32 = 3_000;
/// How far that second reading looks back from the opening of the stream.
const POLL_OVERLAP_SECONDS: u64 = 60;
const DAILY_LIMIT_CODE: u32 = 42908;

pub fn stream_address(relay: &str, channels: &[Channel]) -> String {
    format!("{relay}/{}/sse?since=all", topics(channels))
}

/// The URL of the messages from around the time, by the relay's clock, at which a stream opened.
/// The response has one event on each line.
pub fn poll_address(relay: &str, channels: &[Channel], opened: Time) -> String {
    let since = (opened / 1000).saturating_sub(POLL_OVERLAP_SECONDS);
    format!("{relay}/{}/json?poll=1&since={since}", topics(channels))
}

fn topics(channels: &[Channel]) -> String {
    channels.iter().map(Channel::topic).collect::<Vec<_>>().join(",")
}

/// The URL to post to. Without `firebase=no`, the public relay would forward messages to Google.
pub fn post_address(relay: &str, channel: Channel) -> String {
    format!("{relay}/{}?firebase=no", channel.topic())
}

/// The URL to post to if the relay must not keep the message. Only open streams then receive it.
pub fn post_once_address(relay: &str, channel: Channel) -> String {
    post_address(relay, channel) + "&cache=no"
}

/// An encrypted message, with the nonce that is needed to decrypt it.
#[derive(Debug, PartialEq, Eq)]
pub struct Envelope {
    pub nonce: [u8; NONCE_BYTES],
    pub ciphertext: Vec<u8>,
}

impl Envelope {
    pub fn write(&self) -> String {
        BASE64_STANDARD.encode([&self.nonce[..], &self.ciphertext].concat())
    }
}

/// The fields that we use of ntfy's JSON objects: its events, and the body of a rejected request.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Event {
    /// In seconds since 1970.
    time: u64,
    topic: String,
    message: String,
    code: u32,
}

impl Event {
    /// The text is untrusted, since anyone who knows a topic can post. If it is too long or is not
    /// an event, the result is an empty event.
    pub fn read(json: &str) -> Self {
        let is_too_long = json.len() > 2 * MAX_MESSAGE_BYTES;
        if is_too_long { Self::default() } else { serde_json::from_str(json).unwrap_or_default() }
    }

    /// When the event happened, by the relay's clock.
    pub fn time(&self) -> Time {
        self.time.saturating_mul(1000)
    }

    /// The event's message, if it has one for any of these channels.
    pub fn envelope(&self, channels: &[Channel]) -> Option<(Channel, Envelope)> {
        let channel = channels.iter().find(|it| it.topic() == self.topic)?;
        let bytes = BASE64_STANDARD.decode(&self.message).ok()?;
        let (nonce, ciphertext) = bytes.split_first_chunk()?;
        Some((*channel, Envelope { nonce: *nonce, ciphertext: ciphertext.to_vec() }))
    }
}

/// Classifies the body of the response to a rejected post.
pub fn post_error(body: &str) -> PostError {
    if Event::read(body).code == DAILY_LIMIT_CODE {
        PostError::DailyLimit
    } else {
        PostError::Delayed
    }
}

/// How long to wait after this many failures in a row. Once rate-limited, ntfy allows one request
/// every five seconds, which two players and their streams must share.
pub fn retry_ms(failures: u32, post_error: PostError) -> u32 {
    match post_error {
        PostError::Delayed => 30_000.min(500 << failures.min(6)),
        PostError::DailyLimit => 600_000,
    }
}
