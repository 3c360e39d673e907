//! The address and the encryption key of a live game's messages.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const TOPIC_BYTES: usize = 12;
const KEY_BYTES: usize = 16;

/// A topic on the relay, and an AES key that the relay never sees. Its text form is both in hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Channel([u8; TOPIC_BYTES + KEY_BYTES]);

impl Channel {
    /// The bytes must come from a cryptographically secure random generator.
    pub fn from_random(bytes: [u8; TOPIC_BYTES + KEY_BYTES]) -> Self {
        Self(bytes)
    }

    pub fn topic(&self) -> String {
        hex::encode(&self.0[..TOPIC_BYTES])
    }

    pub fn key(&self) -> &[u8] {
        &self.0[TOPIC_BYTES..]
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Channel {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut bytes = [0; TOPIC_BYTES + KEY_BYTES];
        hex::decode_to_slice(text, &mut bytes).map(|()| Self(bytes))
    }
}

impl From<Channel> for String {
    fn from(channel: Channel) -> Self {
        channel.to_string()
    }
}

impl TryFrom<String> for Channel {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
