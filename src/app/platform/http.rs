//! HTTP requests with the browser's `fetch`.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

/// Sends a request. Returns `None` if the network fails, but not for an error status.
pub async fn fetch(url: &str, options: &RequestInit) -> Option<Response> {
    let response = JsFuture::from(window().fetch_with_str_and_init(url, options)).await;
    response.ok().map(JsCast::unchecked_into)
}

/// Reads a response's body as text.
pub async fn text(response: &Response) -> Option<String> {
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
