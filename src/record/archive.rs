//! Saved items under prefixed keys, on top of any string storage.
//!
//! It never overwrites what it cannot read. What it cannot write it keeps in memory, and writes
//! as soon as there is room.

use std::collections::HashMap;

use super::format::{Saved, Unreadable};

const PREFIX: &str = "mancala:";
pub const SETTINGS: &str = "settings";

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotWrite;

/// String storage that other tabs and other sites may also use.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

struct Unsaved {
    key: String,
    json: String,
    /// What the shelf held. If that changes, another tab has written since, and its value stands.
    replaces: Option<String>,
}

/// What the player should know about their storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    pub cannot_save: bool,
    /// How many items were left alone because a newer version wrote them.
    pub newer: usize,
    pub damaged: usize,
}

pub struct Archive {
    shelf: Box<dyn Shelf>,
    unsaved: Vec<Unsaved>,
    /// The keys that were left alone, and whether a newer version wrote each.
    unreadable: HashMap<String, bool>,
}

/// The item that a key of ours holds.
pub fn name_in(key: &str) -> Option<&str> {
    Some(key.strip_prefix(PREFIX)?.trim_end_matches('+'))
}

impl Archive {
    pub fn new(shelf: Box<dyn Shelf>) -> Self {
        Self { shelf, unsaved: Vec::new(), unreadable: HashMap::new() }
    }

    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        self.find(name).1
    }

    pub fn save<T: Saved>(&mut self, name: &str, item: &T) {
        let key = self.find::<T>(name).0;
        self.write(key, item.write());
    }

    /// Like [`Archive::save`], for an item that is safe elsewhere if it does not fit.
    pub fn save_if_room<T: Saved>(&mut self, name: &str, item: &T) -> Result<(), CannotWrite> {
        let key = self.find::<T>(name).0;
        self.shelf.set(&key, &item.write())
    }

    pub fn delete<T: Saved>(&mut self, name: &str) {
        let key = self.find::<T>(name).0;
        self.remove(&key);
        self.flush();
    }

    /// Removes every item whose name starts with `start`, readable or not.
    pub fn delete_all(&mut self, start: &str) {
        for key in self.keys(start) {
            self.remove(&key);
        }
        self.flush();
    }

    pub fn delete_unreadable(&mut self) {
        let mut keys: Vec<String> = self.unreadable.keys().cloned().collect();
        // Longest first, so that no item is moved to a key that is still to be deleted.
        keys.sort_unstable();
        for mut key in keys.into_iter().rev() {
            self.remove(&key);
            // What was saved beside it moves up, or it would no longer be found.
            while let Some(beside) = self.text(&format!("{key}+")) {
                self.remove(&format!("{key}+"));
                self.write(key.clone(), beside);
                key.push('+');
            }
        }
    }

    /// Writes whatever now fits, in the order in which it was saved.
    pub fn flush(&mut self) {
        let shelf = &self.shelf;
        self.unsaved.retain(|Unsaved { key, json, replaces }| {
            shelf.get(key) == *replaces && shelf.set(key, json).is_err()
        });
    }

    /// The keys of the items whose names start with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = self.shelf.keys();
        let only_here = self.unsaved.iter().filter(|it| self.shelf.get(&it.key).is_none());
        keys.extend(only_here.map(|it| it.key.clone()));
        keys.retain(|key| name_in(key).is_some_and(|name| name.starts_with(start)));
        keys
    }

    /// `None` if the key is free, and `Some(None)` if it holds something unreadable.
    pub(super) fn read<T: Saved>(&mut self, key: &str) -> Option<Option<T>> {
        let item = T::read(&self.text(key)?);
        match &item {
            Ok(_) => self.unreadable.remove(key),
            Err(cause) => self.unreadable.insert(key.into(), matches!(cause, Unreadable::Newer(_))),
        };
        Some(item.ok())
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        let stored = self.shelf.get(key);
        let unsaved = self.unsaved.iter().find(|it| it.key == key && it.replaces == stored);
        unsaved.map(|it| it.json.clone()).or(stored)
    }

    pub fn troubles(&self) -> Troubles {
        let newer = self.unreadable.values().filter(|&&is_newer| is_newer).count();
        let damaged = self.unreadable.len() - newer;
        Troubles { cannot_save: !self.unsaved.is_empty(), newer, damaged }
    }

    /// An item's key and value. While a key holds something unreadable, the item lives beside
    /// it, under the same key with a `+` added.
    fn find<T: Saved>(&mut self, name: &str) -> (String, Option<T>) {
        let mut key = [PREFIX, name].concat();
        loop {
            match self.read(&key) {
                Some(None) => key.push('+'),
                found => return (key, found.flatten()),
            }
        }
    }

    fn write(&mut self, key: String, json: String) {
        self.unsaved.retain(|it| it.key != key);
        self.unsaved.push(Unsaved { replaces: self.shelf.get(&key), key, json });
        self.flush();
    }

    fn remove(&mut self, key: &str) {
        self.shelf.remove(key);
        self.unsaved.retain(|it| it.key != key);
        self.unreadable.remove(key);
    }
}
