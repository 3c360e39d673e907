//! Shows a view whose code is in a chunk.

use leptos::prelude::*;
use mancala::say;

use super::{
    button::{Button, Look},
    show::Show,
};
use crate::state::chunks::{Chunk, ChunkStatus, Chunks};

/// Draws its children once the chunk has loaded. Until then it shows how the download is going.
#[component]
pub fn Lazy(
    chunk: Chunk,
    /// What to say if the download fails.
    #[prop(default = say!("chunk-failed"))]
    failure: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let chunks = Chunks::get();
    let is_loaded = Memo::new(move |_| chunks.is_loaded(chunk));
    move || match is_loaded.get() {
        true => untrack(|| children()),
        false => view! { <ChunkDownload chunk failure /> }.into_any(),
    }
}

/// Downloads a chunk. It says that it is loading, or shows `failure` with a button to try again.
#[component]
pub fn ChunkDownload(chunk: Chunk, failure: &'static str) -> impl IntoView {
    let chunks = Chunks::get();
    let request = move || chunks.request(chunk);
    request();
    // The button stays during another try, so that it keeps the focus.
    let has_failed = Memo::new(move |had_failed| {
        had_failed == Some(&true) || chunks.status(chunk) == ChunkStatus::Failed
    });
    let busy = Signal::derive(move || chunks.status(chunk) == ChunkStatus::Loading);
    view! {
        <Show when=move || has_failed.get() fallback=Loading>
            <div class="not-downloaded">
                <p role="alert">{failure}</p>
                <Button label=say!("try-again") look=Look::Primary busy on_press=request />
            </div>
        </Show>
    }
}

/// Says that something is loading, if that takes more than a moment.
#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="downloading">{say!("chunk-loading")}</p> }
}
