//! The record's commands for backup files.

use leptos::prelude::*;
use mancala::record::{
    backup::{self, Backup, BadFile},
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
    /// The text of a backup file. It waits for any load to finish, so that it is complete.
    pub async fn write_backup(self) -> String {
        storage::request_persistence();
        while self.loads_running.get_value() > 0 {
            timer::yield_to_browser().await;
        }
        self.with_archive(Backup::write)
    }

    /// Merges a backup file into the record, and reports its progress as a percentage.
    pub async fn load_backup(
        self,
        file: &File,
        on_progress: impl Fn(usize),
    ) -> Result<Restored, LoadError> {
        *self.loads_running.write_value() += 1;
        let result = self.restore(file, on_progress).await;
        *self.loads_running.write_value() -= 1;
        result
    }

    async fn restore(
        self,
        file: &File,
        on_progress: impl Fn(usize),
    ) -> Result<Restored, LoadError> {
        backup::check_size(file.size() as usize).map_err(LoadError::BadFile)?;
        let text = files::read(file).await.ok_or(LoadError::CannotRead)?;
        let backup = Backup::read(&text).map_err(LoadError::BadFile)?;
        let mut restorer =
            self.with_archive(|archive| Restorer::new(backup, archive, clock::now()));
        let result = loop {
            on_progress(restorer.percent_done());
            timer::yield_to_browser().await;
            if let Some(result) = self.with_archive(|archive| restorer.step(archive)) {
                break result;
            }
        };
        self.reload();
        result.inspect(|_| storage::request_persistence()).map_err(|Erased| LoadError::Erased)
    }
}
