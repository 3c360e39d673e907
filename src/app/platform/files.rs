//! Getting things out of the page and into it: files, the clipboard and the share sheet.

use js_sys::{Array, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlElement, ShareData, Url};

use super::dom;

/// Calls `done` with the promise's value, or with `None` if it is rejected.
fn settle(promise: &Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    #[wasm_bindgen]
    extern "C" {
        type Thenable;
        #[wasm_bindgen(method)]
        fn then(this: &Thenable, call: &JsValue);
    }
    let call = Closure::once_into_js(move |outcomes: JsValue| {
        let outcome = outcomes.unchecked_into::<Array>().get(0);
        let was_kept = Reflect::has(&outcome, &"value".into()).unwrap_or(false);
        done(Reflect::get(&outcome, &"value".into()).ok().filter(|_| was_kept));
    });
    Promise::all_settled(&Array::of1(promise)).unchecked_into::<Thenable>().then(&call);
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    dom::after(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
    Ok(())
}

pub fn read(file: &File, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    settle(
        &file.array_buffer(),
        Box::new(|buffer| done(buffer.map(|it| Uint8Array::new(&it).to_vec()))),
    );
}

/// Both are missing on a page that is not served securely.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    if !navigator_has("clipboard") {
        return done(false);
    }
    settle(&window().navigator().clipboard().write_text(text), Box::new(|it| done(it.is_some())));
}

pub fn can_share() -> bool {
    navigator_has("share")
}

/// Opens the system's share sheet. Closing it unused is no error.
pub fn share(address: &str) {
    let data = ShareData::new();
    data.set_title("Mancala");
    data.set_url(address);
    settle(&window().navigator().share_with_data(&data), Box::new(drop));
}
