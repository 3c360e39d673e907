//! Shows a view whose code is in a chunk.

use leptos::prelude::*;
use mancala::say;

use super::button::{Button, Look};
use crate::state::chunks::{Chunk, ChunkStatus, Chunks};

/// Draws its children once the chunk has loaded. Until then it shows how the download is going.
#[component]
pub fn Lazy(chunk: Chunk, children: ChildrenFn) -> impl IntoView {
    let chunks = Chunks::get();
    let request = move || chunks.request(chunk);
    request();
    move || match chunks.status(chunk) {
        ChunkStatus::Loaded => untrack(|| children()),
        ChunkStatus::NotRequested | ChunkStatus::Loading => view! { <Loading /> }.into_any(),
        ChunkStatus::Failed => view! {
            <div class="not-downloaded">
                <p role="alert">{say!("chunk-failed")}</p>
                <Button label=say!("try-again") look=Look::Primary on_press=request />
            </div>
        }
        .into_any(),
    }
}

/// Says that something is loading, if that takes more than a moment.
#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="downloading">{say!("chunk-loading")}</p> }
}
