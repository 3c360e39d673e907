//! Getting things out of the page and into it: files, the clipboard and the share sheet.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, FileReader, HtmlAnchorElement, Response, ShareData, Url};

use super::dom;

/// Several are missing on a page that is not served securely.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}

/// Hands the player a JSON file.
pub async fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let kind = FilePropertyBag::new();
    kind.set_type("application/json");
    let file = File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &kind)?;

    // An app on an iPhone's home screen may ignore a download, but can share a file. Only there
    // is `standalone` true. Android downloads as usual, and its share sheet refuses JSON.
    if navigator_has("standalone") && can_share() {
        let shared = ShareData::new();
        shared.set_files(&Array::of1(&file));
        if open_share_sheet(&shared).await.is_ok() {
            return Ok(());
        }
    }
    let url = Url::create_object_url_with_blob(&file)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}

/// The browser decodes it: as UTF-8, or as its byte-order mark says.
pub async fn read(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// One of the build's own files.
pub async fn fetch_built(name: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&dom::built_file(name)?)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// Tells whether it worked.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    navigator_has("share")
}

pub async fn share(text: Option<&str>, address: &str) -> Result<(), JsValue> {
    let data = ShareData::new();
    data.set_url(address);
    text.into_iter().for_each(|text| data.set_text(text));
    open_share_sheet(&data).await
}

/// Closing the sheet unused is no error.
async fn open_share_sheet(data: &ShareData) -> Result<(), JsValue> {
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Err(error) if Reflect::get(&error, &"name".into())? != "AbortError" => Err(error),
        _ => Ok(()),
    }
}
