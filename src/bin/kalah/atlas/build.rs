//! Builds the atlas: first every position of the opening turns, then the later positions that games
//! are most likely to reach.

use std::{
    collections::{BinaryHeap, HashMap, HashSet},
    io::{Write, stdout},
    path::Path,
};

use anyhow::Result;
use mancala::{
    engine::{
        Engine,
        data::{atlas::AtlasEntry, sorted::with_south_to_move},
        search::root::Goal,
    },
    rules::{Position, Rules, Variant},
};

use super::likelihood::LikelyLine;
use crate::{journal::Journal, progress};

/// The atlas has every position within this many turns of the start.
const FULL_TURNS: usize = 5;
/// With fewer seeds in play than this, the page solves a position quickly without the atlas.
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
    list_positions(Position::start(Rules::STANDARD), FULL_TURNS, &mut decisions);
    let bar = progress::bar("decisions of the first turns", decisions.len());
    bar.wrap_iter(decisions.into_iter()).try_for_each(|it| builder.entry(&it).map(drop))?;
    drop(bar);
    builder.deepen(wanted)?;

    builder.journal.finish(builder.entries.values())?;
    Ok(writeln!(stdout(), "entries: {}", builder.entries.len())?)
}

/// Lists the positions within `turns` turns in post-order, so that a position's children are solved
/// before it and their margins can be reused.
fn list_positions(position: Position, turns: usize, decisions: &mut Vec<Position>) {
    if turns > 0 {
        for played in position.moves_by(Variant::Standard) {
            list_positions(played.after, turns - usize::from(!played.goes_again()), decisions);
        }
        decisions.push(position);
    }
}

impl AtlasBuilder<'_> {
    /// Returns the position's entry, solving it first if it is new.
    fn entry(&mut self, position: &Position) -> Result<AtlasEntry> {
        let position = with_south_to_move(position);
        if let Some(&entry) = self.entries.get(&position) {
            return Ok(entry);
        }
        let mut root = self.engine.estimated_root(position);
        for played in position.moves_by(Variant::Standard) {
            if let Some(next) = self.entries.get(&with_south_to_move(&played.after)) {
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

    /// Adds positions, the likeliest first, until there are `wanted` entries.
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
