//! The compact binary form of a table of positions, which the worker downloads.
//!
//! Nearly every position in a table is a move or two on from another one. So the rows form trees,
//! and only their roots are written out. Every other position is written as the moves from its
//! parent, in breadth-first order.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::sorted::with_south_to_move;
use crate::rules::{Capture, Pit, Position, Side, Sowing, Variant};

/// Each list holds one kind of value, because that compresses better than whole rows would.
#[derive(Default, Serialize, Deserialize)]
struct PackedTable {
    capture: Capture,
    roots: Vec<[u8; 14]>,
    /// How many children each row has.
    child_counts: Vec<usize>,
    /// For each row that is not a root, the moves that lead to it from its parent.
    paths: Vec<Vec<Pit>>,
    /// Every distinct text of a field.
    texts: Vec<String>,
    /// The fields of each row in turn, as indexes into `texts`.
    fields: Vec<u8>,
}

/// Packs lines that each have a position with South to move, and then the same number of fields.
pub fn pack(lines: &str, variant: Variant) -> Vec<u8> {
    let split = |line| str::split_once(line, '\t').expect("the shipped tables are tested");
    let parse = |position: &str| position.parse().expect("the shipped tables are tested");
    let mut all: Vec<(Position, &str)> =
        lines.lines().map(split).map(|(position, fields)| (parse(position), fields)).collect();
    // A parent has at least as many seeds in play as its children.
    all.sort_by_key(|(position, _)| std::cmp::Reverse(position.seeds_in_play()));
    let mut unplaced: HashMap<Position, &str> = all.iter().copied().collect();

    let mut packed = PackedTable { capture: variant.capture(), ..PackedTable::default() };
    for (root, fields) in all {
        if unplaced.remove(&root).is_none() {
            continue;
        }
        packed.roots.push(root.holes());
        let mut queue = VecDeque::from([(root, fields)]);
        while let Some((position, fields)) = queue.pop_front() {
            packed.add_fields(fields);
            let paths_before = packed.paths.len();
            for (path, child) in successors(position, variant) {
                if let Some(fields) = unplaced.remove(&child) {
                    packed.paths.push(path);
                    queue.push_back((child, fields));
                }
            }
            packed.child_counts.push(packed.paths.len() - paths_before);
        }
    }
    postcard::to_allocvec(&packed).expect("plain data")
}

impl PackedTable {
    fn add_fields(&mut self, fields: &str) {
        for text in fields.split('\t') {
            let index = self.texts.iter().position(|known| known == text).unwrap_or_else(|| {
                self.texts.push(text.to_owned());
                self.texts.len() - 1
            });
            self.fields.push(index.try_into().expect("a table has few distinct fields"));
        }
    }
}

/// The positions after one move by South and any part of North's reply, each with its moves. A book
/// has only one side's positions, so a row's children can be a whole turn away.
fn successors(start: Position, variant: Variant) -> Vec<(Vec<Pit>, Position)> {
    let mut found = Vec::new();
    let mut waiting = vec![(Vec::new(), start)];
    while let Some((path, position)) = waiting.pop() {
        for played in position.moves_by(variant) {
            let path = [path.as_slice(), &[played.pit]].concat();
            if played.after.to_move() == Some(Side::North) {
                waiting.push((path.clone(), played.after));
            }
            found.push((path, with_south_to_move(&played.after)));
        }
    }
    found
}

/// A table that has been read from its packed form.
pub struct UnpackedTable {
    row_of: HashMap<Position, usize>,
    texts: Vec<String>,
    fields: Vec<u8>,
}

impl UnpackedTable {
    /// Returns `None` if the bytes are not a whole packed table.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (packed, []) = postcard::take_from_bytes::<PackedTable>(bytes).ok()? else {
            return None;
        };
        let variant = Variant::new(Sowing::Single, Some(packed.capture)).ok()?;
        let (mut roots, mut paths) = (packed.roots.into_iter(), packed.paths.into_iter());
        let mut positions = Vec::new();
        for (row, child_count) in packed.child_counts.into_iter().enumerate() {
            if row == positions.len() {
                positions.push(Position::new(roots.next()?, Side::South).ok()?);
            }
            for path in paths.by_ref().take(child_count) {
                let play =
                    |position: Position, pit| Some(position.play_by(pit, variant).ok()?.after);
                positions
                    .push(with_south_to_move(&path.into_iter().try_fold(positions[row], play)?));
            }
        }
        let row_of = positions.into_iter().zip(0..).collect();
        Some(Self { row_of, texts: packed.texts, fields: packed.fields })
    }

    /// The line for a position, exactly as it is in the table's text.
    pub fn line(&self, position: &Position) -> Option<String> {
        let position = with_south_to_move(position);
        let row = *self.row_of.get(&position)?;
        let fields = self.fields.chunks(self.fields.len() / self.row_of.len()).nth(row)?;
        let texts = fields.iter().map(|&index| self.texts[usize::from(index)].as_str());
        Some(format!("{position}\t{}", Vec::from_iter(texts).join("\t")))
    }

    /// Every line, in no particular order.
    pub fn lines(&self) -> Vec<String> {
        self.row_of.keys().filter_map(|position| self.line(position)).collect()
    }
}
