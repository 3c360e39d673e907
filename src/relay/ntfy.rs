//! What is specific to ntfy, the relay server: its URLs, events, errors and limits.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;

use super::status::PostError;
use crate::game::live::channel::Channel;

/// ntfy turns a larger message into an attachment. Ours are under a quarter of this size.
const MAX_MESSAGE_BYTES: usize = 4096;
pub const NONCE_BYTES: usize = 12;
/// A new stream replays the cached messages without marking the last one, so the replay is taken
/// to be over after this much silence.
pub const REPLAY_MS: u32 = 1_000;
/// ntfy sends a keep-alive event every 45 seconds. A stream that has missed two of them is dead.
pub const SILENCE_MS: u32 = 100_000;
const DAILY_LIMIT_CODE: u32 = 42908;

pub fn stream_address(relay: &str, channels: &[Channel]) -> String {
    let topics: Vec<String> = channels.iter().map(Channel::topic).collect();
    format!("{relay}/{}/sse?since=all", topics.join(","))
}

/// The URL to post to. Without `firebase=no`, the public relay would forward messages to Google.
pub fn post_address(relay: &str, channel: Channel) -> String {
    format!("{relay}/{}?firebase=no", channel.topic())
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

    /// Parses one event of the stream. It is untrusted, since anyone who knows a topic can post.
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
        let (nonce, ciphertext) = bytes.split_first_chunk()?;
        Some((*channel, Self { nonce: *nonce, ciphertext: ciphertext.to_vec() }))
    }
}

/// Classifies the body of the response to a rejected post.
pub fn post_error(body: &str) -> PostError {
    #[derive(Deserialize)]
    struct ErrorBody {
        code: u32,
    }

    match serde_json::from_str(body) {
        Ok(ErrorBody { code: DAILY_LIMIT_CODE }) => PostError::DailyLimit,
        _ => PostError::Delayed,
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
