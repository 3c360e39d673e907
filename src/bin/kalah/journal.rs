//! A data file that gets each line as soon as it is proven, so that a stopped build can carry on.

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

pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Also gives the items that an earlier run left.
    pub fn open<T>(path: &Path) -> Result<(Self, Vec<T>)>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| cannot_write(path))?;
        Ok((Self { path: path.to_owned(), file }, lines::read_all(path)?))
    }

    pub fn add<T: Display>(&mut self, item: T) -> Result<T> {
        // In one write, so that a stop leaves no half of a line.
        let line = format!("{item}\n");
        self.file.write_all(line.as_bytes()).with_context(|| cannot_write(&self.path))?;
        Ok(item)
    }

    /// Replaces the file with these items, in the order in which the engine looks them up.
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
