//! What makes way when storage is full.

use std::cmp::Reverse;

use super::{Store, Value};
use crate::progress::Save;
use crate::progress::key::{Key, Kind};

/// A value makes way only for one that is worth more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// Version 1's copy of something that has been adopted.
    Duplicate,
    Friends,
    FinishedRun,
    LastReplay,
    BestReplay,
    /// The board that a link or a daily shows once it is done. It is small.
    FinishedPuzzle,
    Needed,
}

impl Worth {
    /// A game that is being written is in hand, so it is needed even if it has just ended.
    pub fn of_writing(key: &Key, value: &Value) -> Worth {
        match value {
            Value::Save(save) if key.kind.is_replay() => Worth::of_save(key, save),
            _ if key.kind == Kind::Friends => Worth::Friends,
            _ => Worth::Needed,
        }
    }

    pub fn of_save(key: &Key, save: &Save) -> Worth {
        match key.kind {
            Kind::LastReplay => Worth::LastReplay,
            Kind::BestReplay => Worth::BestReplay,
            _ if !save.over => Worth::Needed,
            _ if save.is_run() => Worth::FinishedRun,
            _ => Worth::FinishedPuzzle,
        }
    }
}

impl Store {
    /// Tries `write`, and again after each value that makes way for it. If it never fits, all stays as it was.
    pub fn with_room(&mut self, worth: Worth, own: &Key, write: &mut dyn FnMut(&mut Store) -> bool) -> bool {
        self.atomically(write)
            || self.atomically(&mut |store| {
                for key in store.spare_keys(worth).iter().filter(|key| key.name != own.name) {
                    if !store.accepts_writes(&key.name) {
                        return false;
                    }
                    store.remove(key);
                    if store.atomically(write) {
                        return true;
                    }
                }
                false
            })
    }

    /// Those worth less than `than`: the least first, and of equals the largest.
    fn spare_keys(&self, than: Worth) -> Vec<Key> {
        let mut spare: Vec<_> = (self.sizes().into_iter())
            .filter_map(|(name, size)| Some((Key::parse(&name, self.games)?, size)))
            .map(|(key, size)| (self.worth(&key), Reverse(size), key))
            .filter(|&(worth, ..)| worth < than)
            .collect();
        spare.sort_unstable_by_key(|&(worth, size, _)| (worth, size));
        spare.into_iter().map(|(.., key)| key).collect()
    }

    pub fn worth(&self, key: &Key) -> Worth {
        let Some(text) = self.text(&key.name).filter(|_| !self.holds(key)) else { return Worth::Needed };
        if key.is_earlier && self.has_adopted(key, &text) {
            return Worth::Duplicate;
        }
        if key.kind == Kind::Friends {
            return Worth::Friends;
        }
        let save = key.kind.holds_a_save().then(|| Save::decode(&text).ok()).flatten();
        save.map_or(Worth::Needed, |save| Worth::of_save(key, &save))
    }

    /// By name, with each value's parts counted in.
    pub fn sizes(&self) -> Vec<(String, usize)> {
        let mut sizes: Vec<(String, usize)> = Vec::new();
        for name in self.names() {
            let size = name.len() + self.text(&name).map_or(0, |text| text.len());
            match sizes.iter_mut().find(|(whole, _)| whole == Key::whole(&name)) {
                Some((_, sum)) => *sum += size,
                None => sizes.push((Key::whole(&name).to_owned(), size)),
            }
        }
        sizes
    }
}
