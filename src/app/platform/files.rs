//! Saves, reads and fetches files, and uses the clipboard and the system's share sheet.

use std::time::Duration;

use gloo_file::ObjectUrl;
use js_sys::{Array, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, RequestInit, ShareData};

use super::{dom, http};

/// Whether `navigator` has this feature. Several features exist only in a secure context.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}

/// Saves a JSON file to the player's device.
pub async fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let kind = FilePropertyBag::new();
    kind.set_type("application/json");
    let file = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &kind)?;

    // An app on an iPhone's home screen may ignore a download, but can share a file. An app in a
    // Mac's Dock is also `standalone`, but it has no touch screen and downloads normally.
    if navigator_has("standalone") && navigator_has("maxTouchPoints") && can_share() {
        let shared = ShareData::new();
        shared.set_files(&Array::of1(&file));
        if open_share_sheet(&shared).await.is_ok() {
            return Ok(());
        }
    }
    let url = ObjectUrl::from(gloo_file::File::from(file));
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The download may start later, and the object URL must stay valid until then.
    set_timeout(move || drop(url), Duration::from_secs(60));
    Ok(())
}

/// Reads a file as text. The browser decodes it as UTF-8, unless it has another encoding's
/// byte-order mark.
pub async fn read(file: &File) -> Option<String> {
    gloo_file::futures::read_as_text(&gloo_file::File::from(file.clone())).await.ok()
}

/// Fetches the text of a built file, given the name of its `<meta>` tag.
pub async fn fetch_asset(name: &str) -> Option<String> {
    let response = http::fetch(&dom::url_from_meta(name)?, &RequestInit::new()).await?;
    if response.ok() { http::text(&response).await } else { None }
}

/// Copies text to the clipboard, and returns whether that succeeded.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    navigator_has("share")
}

/// Opens the share sheet with this text. Any link must be part of the text, because iOS shares a
/// text and a `url` as two items, and some apps accept only the first.
pub async fn share(text: &str) -> Result<(), JsValue> {
    let data = ShareData::new();
    data.set_text(text);
    open_share_sheet(&data).await
}

/// Opens the system's share sheet. It is not an error if the player cancels it.
async fn open_share_sheet(data: &ShareData) -> Result<(), JsValue> {
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Err(error) if Reflect::get(&error, &"name".into())? != "AbortError" => Err(error),
        _ => Ok(()),
    }
}
