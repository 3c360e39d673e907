//! Typed, named items on top of a key-value store of strings, such as `localStorage`.
//!
//! A value that cannot be read is never overwritten: the new value goes under the same key with a
//! `+` appended. A value that cannot be written stays in memory until there is room. In both cases
//! an item can have several copies, which are merged when it is loaded.

use std::collections::HashMap;

use super::format::{Saved, Unreadable};

const PREFIX: &str = "mancala:";
pub const SETTINGS: &str = "settings";

/// The error for a write that failed, because storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotWrite;

/// A store of strings, which other tabs and other sites on the same origin may also be using.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

// These are function pointers so that the code which uses them is compiled once for all types.
type Check = fn(&str) -> Option<Unreadable>;
type Merge = fn(&str, &str) -> Option<String>;

/// A value that is waiting in memory for room in the store.
struct Unsaved {
    key: String,
    json: String,
    /// The stored value at the time of the failed write. If it changes, another tab has written.
    replaces: Option<String>,
    merge: Merge,
}

impl Unsaved {
    /// The value to write, given what is stored now. `None` if this write is no longer wanted.
    fn merged_with(&self, stored: &Option<String>) -> Option<String> {
        if *stored == self.replaces {
            return Some(self.json.clone());
        }
        (self.merge)(&self.json, stored.as_ref()?)
    }
}

fn error_in<T: Saved>(json: &str) -> Option<Unreadable> {
    T::read(json).err()
}

fn merge_json<T: Saved>(earlier: &str, later: &str) -> Option<String> {
    Some(T::read(earlier).ok()?.merge(T::read(later).ok()?).write())
}

/// The problems with storage that the player should be told about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageProblems {
    pub cannot_save: bool,
    /// How many items were left alone because a newer version wrote them.
    pub newer: usize,
    /// How many items were left alone because they are corrupt.
    pub damaged: usize,
}

/// The handle through which all of a player's stored data is loaded and saved.
pub struct Archive {
    store: Box<dyn KeyValueStore>,
    unsaved: Vec<Unsaved>,
    /// The keys whose values could not be read, each with whether a newer version wrote it.
    unreadable: HashMap<String, bool>,
}

/// The name of the item stored under `key`, or `None` if the key belongs to another site.
pub fn name_in(key: &str) -> Option<&str> {
    Some(key.strip_prefix(PREFIX)?.trim_end_matches('+'))
}

impl Archive {
    pub(super) fn new(store: Box<dyn KeyValueStore>) -> Self {
        Self { store, unsaved: Vec::new(), unreadable: HashMap::new() }
    }

    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        let mut merged: Option<T> = None;
        for (key, json) in self.copies(name) {
            let copy = json.map(|json| T::read(&json)).transpose();
            self.note_error(key, copy.as_ref().err());
            if let Ok(Some(copy)) = copy {
                merged = Some(match merged {
                    Some(earlier) => earlier.merge(copy),
                    None => copy,
                });
            }
        }
        merged
    }

    /// Merges `item` into the stored value, and returns whether that changed it.
    pub(crate) fn merge<T: Saved + Clone + Default + PartialEq>(
        &mut self,
        name: &str,
        item: T,
    ) -> bool {
        let stored: T = self.load(name).unwrap_or_default();
        let merged = stored.clone().merge(item);
        let has_changed = merged != stored;
        if has_changed {
            self.save(name, &merged);
        }
        has_changed
    }

    /// Replaces what is stored.
    pub fn save<T: Saved>(&mut self, name: &str, item: &T) {
        self.save_json(name, item.write(), error_in::<T>, merge_json::<T>);
    }

    fn save_json(&mut self, name: &str, json: String, check: Check, merge: Merge) {
        let keys = self.usable_keys(name, check);
        if self.write(&keys, &json).is_ok() {
            return self.flush();
        }
        // Keep the value in memory under the last key, so that it is read as the latest copy.
        let key = keys.last().expect("an item has a key").clone();
        self.unsaved.retain(|it| it.key != key);
        let replaces = self.store.get(&key);
        self.unsaved.push(Unsaved { key, json, replaces, merge });
    }

    /// Like [`Archive::save`], but fails if there is no room, instead of keeping the item in memory.
    pub(crate) fn save_if_room<T: Saved>(
        &mut self,
        name: &str,
        item: &T,
    ) -> Result<(), CannotWrite> {
        let keys = self.usable_keys(name, error_in::<T>);
        self.write(&keys, &item.write())
    }

    pub(crate) fn delete<T: Saved>(&mut self, name: &str) {
        for key in self.usable_keys(name, error_in::<T>) {
            self.remove(&key);
        }
        self.flush();
    }

    /// Removes an item, readable or not.
    pub(super) fn delete_every_copy(&mut self, name: &str) {
        for (key, _) in self.copies(name).into_iter().filter(|(_, json)| json.is_some()) {
            self.remove(&key);
        }
    }

    /// Removes every item whose name starts with `start`, readable or not.
    pub fn delete_all(&mut self, start: &str) {
        for key in self.keys(start) {
            self.remove(&key);
        }
        self.flush();
    }

    /// Removes every value that could not be read.
    pub fn delete_unreadable(&mut self) {
        let keys: Vec<String> = self.unreadable.keys().cloned().collect();
        for name in keys.iter().filter_map(|key| name_in(key)) {
            self.keep_readable_copies(name);
        }
        self.unreadable.clear();
        self.flush();
    }

    /// Removes an item's unreadable copies, and moves the others up into the gaps. Behind a gap of
    /// two keys, [`Archive::copies`] would no longer find them.
    fn keep_readable_copies(&mut self, name: &str) {
        let mut next_key = [PREFIX, name].concat();
        for (key, json) in self.copies(name) {
            let Some(json) = json else { continue };
            if self.unreadable.contains_key(&key) {
                self.remove(&key);
                continue;
            }
            if key != next_key && self.store.set(&next_key, &json).is_ok() {
                self.remove(&key);
            }
            next_key.push('+');
        }
    }

    /// Retries the writes that failed, in their original order.
    pub fn flush(&mut self) {
        let store = &self.store;
        self.unsaved.retain(|unsaved| {
            let json = unsaved.merged_with(&store.get(&unsaved.key));
            json.is_some_and(|json| store.set(&unsaved.key, &json).is_err())
        });
    }

    /// The names that start with `start`, each once.
    pub(crate) fn names(&self, start: &str) -> Vec<String> {
        let mut names = Vec::new();
        for key in self.keys(start) {
            let name = name_in(&key).expect("the key has our prefix");
            let is_first_copy = !key.ends_with('+')
                || self
                    .copies(name)
                    .iter()
                    .find(|(_, json)| json.is_some())
                    .is_some_and(|it| it.0 == key);
            if is_first_copy {
                names.push(name.to_owned());
            }
        }
        names
    }

    pub fn problems(&self) -> StorageProblems {
        let newer = self.unreadable.values().filter(|&&is_newer| is_newer).count();
        let damaged = self.unreadable.len() - newer;
        StorageProblems { cannot_save: !self.unsaved.is_empty(), newer, damaged }
    }

    /// Whether the item's latest state is only in memory.
    pub(super) fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved.iter().any(|it| name_in(&it.key) == Some(name))
    }

    /// The raw values that a newer version wrote, among the loaded items with this name prefix.
    pub(super) fn newer_values(&self, start: &str) -> Vec<String> {
        let is_newer = |key: &&String| self.unreadable.get(*key) == Some(&true);
        self.keys(start).iter().filter(is_newer).filter_map(|key| self.text(key)).collect()
    }

    /// An item's keys and their values, oldest first. The list ends with two unused keys, because
    /// a single unused one may be just a gap where an unreadable value was deleted.
    pub(super) fn copies(&self, name: &str) -> Vec<(String, Option<String>)> {
        let mut copies = Vec::new();
        let mut key = [PREFIX, name].concat();
        while !matches!(copies.as_slice(), [.., (_, None), (_, None)]) {
            copies.push((key.clone(), self.text(&key)));
            key.push('+');
        }
        copies
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.store.remove(key);
        self.unsaved.retain(|it| it.key != key);
        self.unreadable.remove(key);
    }

    /// The first key that the item can be written under, followed by those of its readable copies.
    fn usable_keys(&mut self, name: &str, check: Check) -> Vec<String> {
        let mut keys = Vec::new();
        for (key, json) in self.copies(name) {
            let error = json.as_deref().and_then(check);
            if error.is_none() && (json.is_some() || keys.is_empty()) {
                keys.push(key.clone());
            }
            self.note_error(key, error.as_ref());
        }
        keys
    }

    /// Writes the value under the first key, and removes the copies under the others.
    fn write(&mut self, keys: &[String], json: &str) -> Result<(), CannotWrite> {
        let (first, others) = keys.split_first().expect("an item has a key");
        self.store.set(first, json)?;
        self.unsaved.retain(|it| it.key != *first);
        for key in others {
            self.remove(key);
        }
        Ok(())
    }

    fn note_error(&mut self, key: String, error: Option<&Unreadable>) {
        match error {
            Some(cause) => self.unreadable.insert(key, matches!(cause, Unreadable::Newer(_))),
            None => self.unreadable.remove(&key),
        };
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        let only_here = self.unsaved.iter().filter(|it| self.store.get(&it.key).is_none());
        keys.extend(only_here.map(|it| it.key.clone()));
        keys.retain(|key| name_in(key).is_some_and(|name| name.starts_with(start)));
        keys
    }

    fn text(&self, key: &str) -> Option<String> {
        let stored = self.store.get(key);
        let unsaved = self.unsaved.iter().find(|it| it.key == key);
        unsaved.and_then(|it| it.merged_with(&stored)).or(stored)
    }
}
