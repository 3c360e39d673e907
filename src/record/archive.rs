//! Saved items under prefixed keys, on top of any string storage.
//!
//! It never overwrites what it cannot read: the item then goes under the same key with a `+`
//! added. What it cannot write it keeps in memory, and writes as soon as there is room. Either way
//! an item may come to have several copies, and reading it merges them.

use std::collections::HashMap;

use super::format::{Saved, Unreadable};

const PREFIX: &str = "mancala:";
pub const SETTINGS: &str = "settings";

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotWrite;

/// String storage that other tabs and other sites may also use.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// What an item's type knows of its JSON: why it cannot be read, and how two copies are merged.
type Check = fn(&str) -> Option<Unreadable>;
type Merge = fn(&str, &str) -> Option<String>;

struct Unsaved {
    key: String,
    json: String,
    /// What the store held. If that changes, another tab has written since.
    replaces: Option<String>,
    merge: Merge,
}

impl Unsaved {
    /// What should be stored, now that the store holds `stored`. `None` if the store has it right.
    fn over(&self, stored: &Option<String>) -> Option<String> {
        if *stored == self.replaces {
            return Some(self.json.clone());
        }
        (self.merge)(&self.json, stored.as_ref()?)
    }
}

fn fault_in<T: Saved>(json: &str) -> Option<Unreadable> {
    T::read(json).err()
}

fn merge_json<T: Saved>(earlier: &str, later: &str) -> Option<String> {
    Some(T::read(earlier).ok()?.merge(T::read(later).ok()?).write())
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
    store: Box<dyn KeyValueStore>,
    unsaved: Vec<Unsaved>,
    /// The keys that were left alone, and whether a newer version wrote each.
    unreadable: HashMap<String, bool>,
}

/// The item that a key of ours holds.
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
            self.note(key, copy.as_ref().err());
            if let Ok(Some(copy)) = copy {
                merged = Some(match merged {
                    Some(earlier) => earlier.merge(copy),
                    None => copy,
                });
            }
        }
        merged
    }

    /// Adds to what is stored, and tells whether that changed it.
    pub(crate) fn merge<T: Saved + Clone + Default + PartialEq>(
        &mut self,
        name: &str,
        item: T,
    ) -> bool {
        let stored: T = self.load(name).unwrap_or_default();
        let merged = stored.clone().merge(item);
        let is_news = merged != stored;
        if is_news {
            self.save(name, &merged);
        }
        is_news
    }

    /// Replaces what is stored.
    pub fn save<T: Saved>(&mut self, name: &str, item: &T) {
        self.save_json(name, item.write(), fault_in::<T>, merge_json::<T>);
    }

    fn save_json(&mut self, name: &str, json: String, check: Check, merge: Merge) {
        let keys = self.usable_keys(name, check);
        if self.write(&keys, &json).is_ok() {
            return self.flush();
        }
        // Under the last key, so that it is read as the latest copy.
        let key = keys.last().expect("an item has a key").clone();
        self.unsaved.retain(|it| it.key != key);
        let replaces = self.store.get(&key);
        self.unsaved.push(Unsaved { key, json, replaces, merge });
    }

    /// Like [`Archive::save`], for an item that is safe elsewhere if it does not fit.
    pub(crate) fn save_if_room<T: Saved>(
        &mut self,
        name: &str,
        item: &T,
    ) -> Result<(), CannotWrite> {
        let keys = self.usable_keys(name, fault_in::<T>);
        self.write(&keys, &item.write())
    }

    pub(crate) fn delete<T: Saved>(&mut self, name: &str) {
        for key in self.usable_keys(name, fault_in::<T>) {
            self.remove(&key);
        }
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
        let keys: Vec<String> = self.unreadable.keys().cloned().collect();
        for key in keys {
            self.remove(&key);
        }
        self.flush();
    }

    /// Writes whatever now fits, in the order in which it was saved.
    pub fn flush(&mut self) {
        let store = &self.store;
        self.unsaved.retain(|unsaved| {
            let json = unsaved.over(&store.get(&unsaved.key));
            json.is_some_and(|json| store.set(&unsaved.key, &json).is_err())
        });
    }

    /// The names that start with `start`, each once.
    pub(crate) fn names(&self, start: &str) -> Vec<String> {
        let mut names = Vec::new();
        for key in self.keys(start) {
            let name = name_in(&key).expect("it is a key of ours");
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

    pub fn troubles(&self) -> Troubles {
        let newer = self.unreadable.values().filter(|&&is_newer| is_newer).count();
        let damaged = self.unreadable.len() - newer;
        Troubles { cannot_save: !self.unsaved.is_empty(), newer, damaged }
    }

    /// Whether the item's latest state is only in memory.
    pub(super) fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved.iter().any(|it| name_in(&it.key) == Some(name))
    }

    /// The text of each value that a newer version wrote, of those met whose names start so.
    pub(super) fn newer_values(&self, start: &str) -> Vec<String> {
        let is_newer = |key: &&String| self.unreadable.get(*key) == Some(&true);
        self.keys(start).iter().filter(is_newer).filter_map(|key| self.text(key)).collect()
    }

    /// An item's keys and what they hold, oldest first. The last two are free: one alone may be
    /// the gap where an unreadable value was deleted.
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

    /// The first key that an item may be written under, and then those of its other copies.
    fn usable_keys(&mut self, name: &str, check: Check) -> Vec<String> {
        let mut keys = Vec::new();
        for (key, json) in self.copies(name) {
            let fault = json.as_deref().and_then(check);
            if fault.is_none() && (json.is_some() || keys.is_empty()) {
                keys.push(key.clone());
            }
            self.note(key, fault.as_ref());
        }
        keys
    }

    /// Leaves one copy, under the first of the keys.
    fn write(&mut self, keys: &[String], json: &str) -> Result<(), CannotWrite> {
        let (first, others) = keys.split_first().expect("an item has a key");
        self.store.set(first, json)?;
        self.unsaved.retain(|it| it.key != *first);
        for key in others {
            self.remove(key);
        }
        Ok(())
    }

    fn note(&mut self, key: String, fault: Option<&Unreadable>) {
        match fault {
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
        unsaved.and_then(|it| it.over(&stored)).or(stored)
    }
}
