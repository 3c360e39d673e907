//! Checkpoints for the data builders, so that an interrupted build can resume.

use std::{
    error::Error,
    fmt::Display,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result};

use crate::lines;

/// A data file to which each line is appended as soon as it is proven.
pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or creates the file, and also returns the items that an earlier run wrote.
    pub fn open<T>(path: &Path) -> Result<(Self, Vec<T>)>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| cannot_write(path))?;
        Ok((Self { path: path.to_owned(), file }, lines::read_all(path)?))
    }

    pub fn add<T: Display>(&mut self, item: T) -> Result<T> {
        // The line is written in one call, so that an interruption does not leave half a line.
        let line = format!("{item}\n");
        self.file.write_all(line.as_bytes()).with_context(|| cannot_write(&self.path))?;
        Ok(item)
    }

    /// Replaces the file with these items, sorted for the engine's binary search.
    pub fn finish(self, items: impl IntoIterator<Item: Display>) -> Result<()> {
        let mut lines: Vec<_> = items.into_iter().map(|item| format!("{item}\n")).collect();
        lines.sort();
        let sorted = self.path.with_extension("sorted");
        fs::write(&sorted, lines.concat())
            .and_then(|()| fs::rename(sorted, &self.path))
            .with_context(|| cannot_write(&self.path))
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
