//! The record's commands for backup files.

use mancala::record::{
    backup::{self, Backup, BackupWriter, BadFile, CheckedText},
    restore::{Erased, Restored, Restorer},
};
use web_sys::File;

use super::{service::Record, storage};
use crate::platform::{clock, files, timer};

/// The reason why a backup was not loaded.
pub enum LoadError {
    /// The browser could not read the file.
    CannotRead,
    BadFile(BadFile),
    /// The player erased the record while the file was loading.
    Erased,
}

impl Record {
    /// The text of a backup file. It waits for any load or erasure to finish, so that it is complete.
    pub async fn write_backup(self) -> String {
        storage::request_persistence();
        self.wait_for_long_changes().await;
        let writer = self.with_archive(|archive| BackupWriter::new(archive));
        let text = self.finish_batches(writer, |_| {}).await;
        // Handing a long text to the browser is slow too.
        timer::yield_to_browser().await;
        text
    }

    /// Merges a backup file into the record, and reports its progress as a percentage.
    pub async fn load_backup(
        self,
        file: &File,
        on_progress: impl Fn(usize),
    ) -> Result<Restored, LoadError> {
        self.wait_for_long_changes().await;
        self.make_long_change(self.restore(file, on_progress)).await
    }

    async fn restore(
        self,
        file: &File,
        on_progress: impl Fn(usize),
    ) -> Result<Restored, LoadError> {
        backup::check_size(file.size() as usize).map_err(LoadError::BadFile)?;
        let text = files::read(file).await.ok_or(LoadError::CannotRead)?;
        // Decoding, checking and parsing each go through the whole file, so each is a task of its own.
        timer::yield_to_browser().await;
        let text = CheckedText::new(&text).map_err(LoadError::BadFile)?;
        timer::yield_to_browser().await;
        let backup = Backup::parse(&text).map_err(LoadError::BadFile)?;
        timer::yield_to_browser().await;
        let restorer = self.with_archive(|archive| Restorer::new(backup, archive, clock::now()));
        let result = self.finish_batches(restorer, |it| on_progress(it.percent_done())).await;
        result.inspect(|_| storage::request_persistence()).map_err(|Erased| LoadError::Erased)
    }
}
