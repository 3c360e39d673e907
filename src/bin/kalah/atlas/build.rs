//! Solves every decision of the first turns, and then the later ones that games reach most.

use std::{
    collections::{BinaryHeap, HashMap, HashSet},
    io::{Write, stdout},
    path::Path,
};

use anyhow::Result;
use mancala::{
    engine::{
        Engine,
        data::{atlas::AtlasEntry, sorted::from_south},
        search::root::Goal,
    },
    rules::{Position, Rules, Variant},
};

use super::likelihood::LikelyLine;
use crate::{journal::Journal, progress};

/// Every decision of this many turns from the start is in the atlas.
const FULL_TURNS: usize = 5;
/// With fewer seeds in play than this, the page proves a position in a moment.
const LEAST_SEEDS: u8 = 38;

struct AtlasBuilder<'a> {
    engine: &'a mut Engine,
    journal: Journal,
    entries: HashMap<Position, AtlasEntry>,
}

pub fn build(engine: &mut Engine, file: &Path, wanted: usize) -> Result<()> {
    let (journal, earlier) = Journal::open::<AtlasEntry>(file)?;
    let entries = earlier.into_iter().map(|it| (it.position, it)).collect();
    let mut builder = AtlasBuilder { engine, journal, entries };

    let mut decisions = Vec::new();
    list_decisions(Position::start(Rules::STANDARD), FULL_TURNS, &mut decisions);
    let bar = progress::bar("decisions of the first turns", decisions.len());
    bar.wrap_iter(decisions.into_iter()).try_for_each(|it| builder.entry(&it).map(drop))?;
    drop(bar);
    builder.deepen(wanted)?;

    builder.journal.finish(builder.entries.values())?;
    Ok(writeln!(stdout(), "entries: {}", builder.entries.len())?)
}

/// Each comes after those that it leads to, whose proofs then settle it.
fn list_decisions(position: Position, turns: usize, decisions: &mut Vec<Position>) {
    if turns > 0 {
        for played in position.moves_by(Variant::Standard) {
            list_decisions(played.after, turns - usize::from(!played.goes_again()), decisions);
        }
        decisions.push(position);
    }
}

impl AtlasBuilder<'_> {
    fn entry(&mut self, position: &Position) -> Result<AtlasEntry> {
        let position = from_south(position);
        if let Some(&entry) = self.entries.get(&position) {
            return Ok(entry);
        }
        let mut root = self.engine.survey(position);
        for played in position.moves_by(Variant::Standard) {
            if let Some(next) = self.entries.get(&from_south(&played.after)) {
                root.learn_margin(
                    played.pit,
                    if played.goes_again() { next.margin() } else { -next.margin() },
                );
            }
        }
        root.prove(self.engine.solver(u64::MAX), Goal::Everything)
            .expect("no search lasts 2^64 nodes");
        let entry = self.journal.add(root.atlas_entry())?;
        self.entries.insert(position, entry);
        Ok(entry)
    }

    fn deepen(&mut self, wanted: usize) -> Result<()> {
        let bar = progress::bar("entries", wanted);
        let mut lines = BinaryHeap::from([LikelyLine::from(Position::start(Rules::STANDARD))]);
        let mut seen = HashSet::new();
        while self.entries.len() < wanted
            && let Some(line) = lines.pop()
        {
            if line.position.seeds_in_play() >= LEAST_SEEDS && seen.insert(line.position) {
                lines.extend(line.continuations(&self.entry(&line.position)?));
                bar.set_position(self.entries.len() as u64);
            }
        }
        Ok(())
    }
}
