//! The checkpoint file of `kalah solve --keep`, which saves the large proofs of a long solve.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result, bail, ensure};
use mancala::{engine::data::bounds::Bounds, rules::Variant};

use crate::{journal::cannot_write, lines};

const NAME: &str = "kalah proofs";
const VERSION: &str = "3";

/// An open and locked file of proven bounds, to which several threads may append.
pub struct ProofFile {
    path: PathBuf,
    file: Mutex<File>,
}

impl ProofFile {
    /// Opens or creates the file, and also returns the bounds that earlier runs saved.
    pub fn open(path: &Path, variant: Variant) -> Result<(Self, Vec<Bounds>)> {
        let earlier = File::options().create(true).append(true).open(path);
        let earlier = earlier.with_context(|| cannot_write(path))?;
        let is_in_use = matches!(earlier.try_lock(), Err(TryLockError::WouldBlock));
        ensure!(!is_in_use, "another kalah is keeping its proofs in {}", path.display());
        let proofs = read(path, variant)?;
        let file = rewrite(path, variant, &proofs).with_context(|| cannot_write(path))?;
        Ok((Self { path: path.to_owned(), file: Mutex::new(file) }, proofs))
    }

    pub fn add(&self, bounds: Bounds) -> Result<()> {
        let mut file = self.file.lock().expect("no thread panics");
        file.write_all(format!("{bounds}\n").as_bytes()).with_context(|| cannot_write(&self.path))
    }
}

/// Rewrites the file, so that new lines are never appended to a partial line or to text in another
/// encoding.
fn rewrite(path: &Path, variant: Variant, proofs: &[Bounds]) -> io::Result<File> {
    // Follow symbolic links instead of replacing them: one may lead to more durable storage.
    let path = path.canonicalize()?;
    let draft = path.with_extension("proofs-draft");
    let mut file = File::create(&draft)?;
    file.set_permissions(path.metadata()?.permissions())?;
    file.lock()?;
    let lines: String = proofs.iter().map(|it| format!("{it}\n")).collect();
    write!(file, "{}\n{lines}", heading(variant))?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    Ok(file)
}

pub fn read(path: &Path, variant: Variant) -> Result<Vec<Bounds>> {
    let proofs = parse(&lines::read_text(path)?, variant);
    proofs.with_context(|| format!("cannot read {}", path.display()))
}

fn heading(variant: Variant) -> String {
    format!("{NAME}\t{VERSION}\t--sowing {} --capture {}", variant.sowing(), variant.capture())
}

/// Parses a file, merging the lines for each position. Concatenated files may repeat the heading.
fn parse(text: &str, variant: Variant) -> Result<Vec<Bounds>> {
    let has_heading = text.trim().is_empty() || text.trim_start().starts_with(NAME);
    ensure!(has_heading, "not a file of proofs: it does not begin with “{NAME}”");
    let mut proofs = HashMap::new();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let is_complete = line.ends_with('\n');
        // A heading may be preceded by a killed run's partial line, or by a byte-order mark.
        let line = line[line.find(NAME).unwrap_or(0)..].trim();
        match line.split('\t').collect::<Vec<_>>()[..] {
            _ if line == heading(variant) => {}
            [NAME, VERSION, rules] => {
                bail!("from line {number}, its proofs are for {}", lines::printable(rules))
            }
            [NAME, ..] => bail!(
                "line {number} is no heading of format {VERSION}: if it is newer, a later kalah may read it"
            ),
            [""] => {}
            // A line with no newline is ignored, because its last number may be truncated.
            _ if !is_complete => {}
            _ => {
                let bounds: Bounds = line.parse().with_context(|| format!("line {number}"))?;
                let known = proofs.entry(bounds.pits).or_insert(bounds);
                let both = known.and(bounds);
                *known = both.with_context(|| format!("line {number} denies an earlier one"))?;
            }
        }
    }
    let mut proofs: Vec<Bounds> = proofs.into_values().collect();
    proofs.sort_by_key(|it| (it.pits.seeds(), it.pits.own, it.pits.other));
    Ok(proofs)
}
