//! Adopting what version 1 stored, and what a page that still runs it goes on storing.
//!
//! Where there is room its values stay where they are, so that such a page goes on working. A fingerprint of each says
//! whether it has changed since it was merged in.

use super::Progress;
use super::format::fingerprint;
use super::key::{Key, Kind};
use super::merge::Incoming;
use super::store::{Store, Value, decode_choices};
use crate::play::{Entry, Options};

/// A larger value is moved, as every page would read it again to see whether it has changed.
const LARGEST_COPY: usize = 100_000;

impl Store {
    pub fn has_adopted(&self, key: &Key, text: &str) -> bool {
        key.game.is_some_and(|entry| self.adopted(entry).number(&short_name(key)) == Some(fingerprint(text)))
    }

    fn adopted(&self, entry: &'static Entry) -> Options {
        self.text(&Key::adopted(entry).name).and_then(|text| decode_choices(&text).ok()).unwrap_or_default()
    }

    /// The notes on a game's earlier values, with one more, and without those on values that are gone.
    fn adopted_with(&self, entry: &'static Entry, key: &Key, text: &str) -> Value {
        let (before, mut notes) = (self.adopted(entry), Options::default());
        for other in self.keys().iter().filter(|other| other.is_earlier && other.is_of(entry)) {
            if let Some(print) = before.find(&short_name(other)) {
                notes.set(&short_name(other), print);
            }
        }
        notes.set(&short_name(key), &fingerprint(text).to_string());
        Value::Choices(notes)
    }
}

/// A pasted puzzle's key is as long as the puzzle.
fn short_name(key: &Key) -> String {
    fingerprint(&key.name).to_string()
}

impl Progress {
    pub(super) fn unadopted(&self) -> Vec<Key> {
        let is_news = |key: &Key, text: String| {
            !self.store.has_adopted(key, &text)
                && !self.adopted_here.contains(&(key.name.clone(), fingerprint(&text)))
        };
        let mut keys = self.store.keys();
        keys.retain(|key| {
            key.is_earlier && self.store.text(&key.name).is_some_and(|text| is_news(key, text))
        });
        keys
    }

    pub(super) fn adopt_earlier_values(&mut self) {
        let keys = self.unadopted();
        // A game is weighed against the records as they were, and a replay against them as they become.
        for kind in [Kind::Game, Kind::Records, Kind::BestReplay, Kind::LastReplay] {
            for key in keys.iter().filter(|key| key.kind == kind) {
                self.adopt(key);
            }
        }
    }

    fn adopt(&mut self, key: &Key) -> Option<()> {
        let (entry, text) = (key.game?, self.store.text(&key.name)?);
        let note = (key.name.clone(), fingerprint(&text));
        let mut value = self.store.read(key)?;
        if let Value::Save(save) = &mut value {
            save.notes.is_mirror = true;
        }
        let writes = self.merged(&[Incoming { key: key.clone(), value, is_sound: true }]);
        let copy = &mut |store: &mut Store| {
            text.len() <= LARGEST_COPY
                && store.held.is_empty()
                && writes.iter().all(|(key, value)| store.put(key, value))
                && store.put(&Key::adopted(entry), &store.adopted_with(entry, key, &text))
        };
        let relocate = &mut |store: &mut Store| {
            store.accepts_writes(&key.name) && {
                store.remove(key);
                writes.iter().all(|(key, value)| store.try_write(key, value))
            }
        };
        if !self.store.atomically(copy) && !self.store.atomically(relocate) {
            self.adopted_here.push(note);
            writes.into_iter().for_each(|(key, value)| self.store.hold(&key, value));
        }
        Some(())
    }
}
