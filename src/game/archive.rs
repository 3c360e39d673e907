//! Saved items under prefixed keys, on top of any string storage.
//!
//! It never overwrites what it cannot read, and what it cannot write it keeps in memory.

use super::{
    format::{Saved, Unreadable},
    session::{Opponent, Session},
};

pub const PREFIX: &str = "mancala:";
pub const SETTINGS: &str = "settings";
/// The game on the play page.
pub const CURRENT: &str = "current";
/// Followed by an id and a side: a game by link.
pub const LINKED: &str = "link:";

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

pub struct Archive {
    shelf: Box<dyn Shelf>,
    /// Holds what the shelf refused, for as long as the tab lives.
    memory: Box<dyn Shelf>,
    /// What was found and left alone, by key.
    unreadable: Vec<(String, Unreadable)>,
    write_failed: bool,
}

/// Where a game in progress is kept.
pub fn name_of(session: &Session) -> String {
    match session.opponent {
        Opponent::ByLink(side) => format!("{LINKED}{}-{side}", session.id),
        Opponent::Computer(_) | Opponent::Beside => CURRENT.to_owned(),
    }
}

/// The item that a key of ours holds.
pub fn name_in(key: &str) -> Option<&str> {
    Some(key.strip_prefix(PREFIX)?.trim_end_matches('+'))
}

impl Archive {
    pub fn new(shelf: Box<dyn Shelf>, memory: Box<dyn Shelf>) -> Self {
        Self { shelf, memory, unreadable: Vec::new(), write_failed: false }
    }

    pub fn load<T: Saved>(&mut self, name: &str) -> Option<T> {
        self.find(name).1
    }

    pub fn save<T: Saved>(&mut self, name: &str, item: &T) {
        let key = self.find::<T>(name).0;
        self.write(&key, &item.write());
    }

    fn write(&mut self, key: &str, json: &str) {
        self.memory.remove(key);
        if self.shelf.set(key, json).is_err() {
            self.write_failed = true;
            let _ = self.memory.set(key, json);
        }
    }

    /// Like [`Archive::save`], for an item that is safe elsewhere if it does not fit.
    pub fn save_if_room<T: Saved>(&mut self, name: &str, item: &T) -> Result<(), CannotWrite> {
        let key = self.find::<T>(name).0;
        self.shelf.set(&key, &item.write())
    }

    pub fn delete<T: Saved>(&mut self, name: &str) {
        let key = self.find::<T>(name).0;
        self.remove(&key);
    }

    /// Removes every item whose name starts with `start`, readable or not.
    pub fn delete_all(&mut self, start: &str) {
        for key in self.keys(start) {
            self.remove(&key);
        }
    }

    pub fn delete_unreadable(&mut self) {
        while let Some((mut key, _)) = self.unreadable.pop() {
            self.remove(&key);
            // What was saved beside it moves up, or it would no longer be found.
            while let Some(beside) = self.text(&format!("{key}+")) {
                self.write(&key, &beside);
                key.push('+');
                self.remove(&key);
            }
        }
    }

    /// The keys of the items whose names start with `start`.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = self.shelf.keys();
        keys.extend(self.memory.keys().into_iter().filter(|key| self.shelf.get(key).is_none()));
        keys.retain(|key| name_in(key).is_some_and(|name| name.starts_with(start)));
        keys
    }

    /// Every readable game whose name starts with `start`.
    pub fn load_games(&mut self, start: &str) -> Vec<Session> {
        self.games_at(&self.keys(start))
    }

    pub(super) fn games_at(&mut self, keys: &[String]) -> Vec<Session> {
        keys.iter().filter_map(|key| self.read(key)?).collect()
    }

    /// Why each item that was left alone could not be read.
    pub fn unreadable(&self) -> impl Iterator<Item = &Unreadable> {
        self.unreadable.iter().map(|(_, cause)| cause)
    }

    /// True the first time that a tab asks about a topic.
    pub fn is_news(&self, topic: &str) -> bool {
        self.memory.get(topic).is_none() && self.memory.set(topic, "told").is_ok()
    }

    pub fn write_failed(&self) -> bool {
        self.write_failed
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

    /// `None` if the key is free, and `Some(None)` if it holds something unreadable.
    fn read<T: Saved>(&mut self, key: &str) -> Option<Option<T>> {
        let item = T::read(&self.text(key)?);
        self.note(key, item.as_ref().err());
        Some(item.ok())
    }

    fn note(&mut self, key: &str, cause: Option<&Unreadable>) {
        self.unreadable.retain(|(noted, _)| noted != key);
        self.unreadable.extend(cause.map(|cause| (key.to_owned(), cause.clone())));
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.memory.get(key).or_else(|| self.shelf.get(key))
    }

    fn remove(&mut self, key: &str) {
        self.shelf.remove(key);
        self.memory.remove(key);
        self.note(key, None);
    }
}
