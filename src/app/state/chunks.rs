//! Loads the chunks: the parts of the app's code that are downloaded after the main module.

use std::pin::Pin;

use leptos::{
    ev,
    prelude::*,
    task::{spawn_local, tick},
};
use wasm_split_helpers::SplitLoaderError;

use crate::platform::{boot, dom};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Chunk {
    /// The parser for every address other than the play page's own.
    Links,
    /// The dialogs, hints, suggestions and the result.
    Playing,
    /// Games with a friend on another device.
    Friends,
    /// Replays, reviews and puzzles, which people share links to.
    Coaching,
    /// The course, practice, the rules, the tips, analysis, the Solver and the history.
    Reference,
}

/// The chunks, with those that are likely to be needed soonest first.
const CHUNKS: [Chunk; 5] =
    [Chunk::Playing, Chunk::Links, Chunk::Friends, Chunk::Coaching, Chunk::Reference];

#[derive(Clone, Copy, PartialEq)]
pub enum ChunkStatus {
    NotRequested,
    Loading,
    Loaded,
    Failed,
}

/// The result of a chunk's download: the function that provides its contents.
pub type Download = Result<fn(), SplitLoaderError>;
type Downloader = fn(Chunk) -> Pin<Box<dyn Future<Output = Download>>>;

/// The service that loads chunks.
#[derive(Clone, Copy)]
pub struct Chunks {
    statuses: [RwSignal<ChunkStatus>; CHUNKS.len()],
    download: Downloader,
    /// Owns what the chunks provide, so that it outlives the page that asked for it.
    owner: StoredValue<Owner>,
}

impl Chunks {
    pub fn provide(download: Downloader) -> Self {
        let statuses = CHUNKS.map(|_| RwSignal::new(ChunkStatus::NotRequested));
        let owner = StoredValue::new(Owner::current().expect("a component provides the chunks"));
        let chunks = Self { statuses, download, owner };
        provide_context(chunks);
        chunks
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn status(self, chunk: Chunk) -> ChunkStatus {
        self.statuses[chunk as usize].get()
    }

    pub fn is_loaded(self, chunk: Chunk) -> bool {
        self.status(chunk) == ChunkStatus::Loaded
    }

    /// Starts a chunk's download, unless it has loaded.
    pub fn request(self, chunk: Chunk) {
        if !self.has_status(chunk, ChunkStatus::Loaded) {
            self.statuses[chunk as usize].set(ChunkStatus::Loading);
            spawn_local(self.load(chunk));
        }
    }

    /// Downloads every chunk in the background. Any that fails is tried again when the device is
    /// back online, because a move in a live game may be waiting to be sent.
    pub fn preload(self) {
        spawn_local(self.load_all());
        dom::listen(ev::online, move |_| spawn_local(self.load_all()));
    }

    /// Loads one chunk at a time, and those that a page is waiting for first, so that they do not
    /// have to share a slow connection.
    async fn load_all(self) {
        let mut remaining = CHUNKS.to_vec();
        while !remaining.is_empty() {
            // A chunk that has just loaded may lead to a page, which asks for another.
            tick().await;
            let awaited =
                remaining.iter().position(|&it| self.has_status(it, ChunkStatus::Loading));
            self.load(remaining.remove(awaited.unwrap_or(0))).await;
        }
        boot::announce("mancala:chunks-settled");
    }

    /// Calls that overlap share one download.
    async fn load(self, chunk: Chunk) {
        let messages_and_styles = boot::load_chunk_assets(chunk.into());
        let code = (self.download)(chunk).await;
        let has_assets = messages_and_styles.await;
        let status = self.statuses[chunk as usize];
        match code {
            _ if self.has_status(chunk, ChunkStatus::Loaded) => {}
            Ok(provide_contents) if has_assets => {
                self.owner.get_value().with(provide_contents);
                status.set(ChunkStatus::Loaded);
            }
            _ => status.set(ChunkStatus::Failed),
        }
    }

    fn has_status(self, chunk: Chunk, status: ChunkStatus) -> bool {
        self.statuses[chunk as usize].get_untracked() == status
    }
}
