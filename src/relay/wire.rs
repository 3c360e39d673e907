//! The relay's own ways: ntfy's addresses, events, refusals and limits.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;

use super::standing::Holdup;
use crate::game::live::Channel;

/// Above this, ntfy turns a message into a file. Ours are under a quarter of it.
const MAX_MESSAGE_BYTES: usize = 4096;
pub const NONCE_BYTES: usize = 12;
/// The stream brings its history at once, and does not say where that ends.
pub const HISTORY_MS: u32 = 1_000;
/// ntfy speaks every 45 seconds. A stream that has missed that twice is dead.
pub const SILENCE_MS: u32 = 100_000;
const DAILY_LIMIT_CODE: u32 = 42908;

pub fn stream_address(relay: &str, channels: &[Channel]) -> String {
    let topics: Vec<String> = channels.iter().map(Channel::topic).collect();
    format!("{relay}/{}/sse?since=all", topics.join(","))
}

/// Without this parameter the public relay would pass the message on to Google.
pub fn post_address(relay: &str, channel: Channel) -> String {
    format!("{relay}/{}?firebase=no", channel.topic())
}

#[derive(Debug, PartialEq, Eq)]
pub struct Envelope {
    pub nonce: [u8; NONCE_BYTES],
    pub sealed: Vec<u8>,
}

impl Envelope {
    pub fn write(&self) -> String {
        BASE64_STANDARD.encode([&self.nonce[..], &self.sealed].concat())
    }

    /// From one event of the stream. Anyone who knows a topic can write anything there.
    pub fn read(event: &str, channels: &[Channel]) -> Option<(Channel, Self)> {
        #[derive(Deserialize)]
        struct Event {
            topic: String,
            message: String,
        }

        if event.len() > 2 * MAX_MESSAGE_BYTES {
            return None;
        }
        let Event { topic, message } = serde_json::from_str(event).ok()?;
        let channel = channels.iter().find(|it| it.topic() == topic)?;
        let bytes = BASE64_STANDARD.decode(message).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk()?;
        Some((*channel, Self { nonce: *nonce, sealed: sealed.to_vec() }))
    }
}

/// From the body of an answer that refuses a post.
pub fn holdup(refusal: &str) -> Holdup {
    #[derive(Deserialize)]
    struct Refusal {
        code: u32,
    }

    match serde_json::from_str(refusal) {
        Ok(Refusal { code: DAILY_LIMIT_CODE }) => Holdup::DailyLimit,
        _ => Holdup::Delayed,
    }
}

/// How long to wait after this many failures in a row. A relay that is refusing allows a request
/// every five seconds, which two players and their streams must share.
pub fn retry_ms(failures: u32, holdup: Holdup) -> u32 {
    match holdup {
        Holdup::Delayed => 30_000.min(500 << failures.min(6)),
        Holdup::DailyLimit => 600_000,
    }
}
