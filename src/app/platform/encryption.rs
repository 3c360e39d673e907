//! Encrypts and decrypts relay messages with the channel's key, using the browser's AES-GCM.

use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use mancala::{
    game::live::channel::Channel,
    relay::ntfy::{Envelope, NONCE_BYTES},
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AesGcmParams, CryptoKey, SubtleCrypto};

const CIPHER: &str = "AES-GCM";

/// Returns cryptographically secure random bytes.
pub fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT], JsValue> {
    let mut bytes = [0; COUNT];
    window().crypto()?.get_random_values_with_u8_array(&mut bytes)?;
    Ok(bytes)
}

pub async fn encrypt(channel: Channel, text: &str) -> Result<Envelope, JsValue> {
    let (crypto, key) = import_key(channel).await?;
    let nonce = random_bytes()?;
    let encrypting =
        crypto.encrypt_with_object_and_u8_array(&cipher(nonce), &key, text.as_bytes())?;
    Ok(Envelope { nonce, ciphertext: Uint8Array::new(&JsFuture::from(encrypting).await?).to_vec() })
}

/// Decrypts a message. Fails if it was encrypted with another key, or has been altered.
pub async fn decrypt(channel: Channel, envelope: Envelope) -> Result<String, JsValue> {
    let (crypto, key) = import_key(channel).await?;
    let Envelope { nonce, ciphertext } = envelope;
    let decrypting = crypto.decrypt_with_object_and_u8_array(&cipher(nonce), &key, &ciphertext)?;
    let text = Uint8Array::new(&JsFuture::from(decrypting).await?).to_vec();
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn cipher(nonce: [u8; NONCE_BYTES]) -> AesGcmParams {
    AesGcmParams::new(CIPHER, &Uint8Array::from(&nonce[..]))
}

async fn import_key(channel: Channel) -> Result<(SubtleCrypto, CryptoKey), JsValue> {
    let crypto = window().crypto()?.subtle();
    let uses = Array::of2(&"encrypt".into(), &"decrypt".into());
    let bytes = Uint8Array::from(channel.key());
    let importing = crypto.import_key_with_str("raw", &bytes, CIPHER, false, &uses)?;
    Ok((crypto, JsFuture::from(importing).await?.unchecked_into()))
}
