//! What takes the room in storage, and what makes way when there is none.

use std::cmp::Reverse;

use super::key::{Key, Kind};
use super::store::{Store, Value};
use super::{Progress, Save};
use crate::play::Entry;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    InProgress,
    Records,
    /// Replays, finished games, friends' results and duplicates.
    Spare,
    SetAside,
    Settings,
}

/// How many characters each kind of thing takes, for one game or for the arcade itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usage {
    pub game: Option<&'static Entry>,
    pub room: Room,
    pub characters: usize,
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

    fn worth(&self, key: &Key) -> Worth {
        let is_held = self.held.iter().any(|held| held.key.name == key.name);
        let Some(text) = self.text(&key.name).filter(|_| !is_held) else { return Worth::Needed };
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
    fn sizes(&self) -> Vec<(String, usize)> {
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

    fn room_of(&self, name: &str) -> (Option<&'static Entry>, Room) {
        let Some(key) = Key::parse(name, self.games) else {
            return (None, if name.starts_with("aside:") { Room::SetAside } else { Room::Settings });
        };
        let room = match key.kind {
            _ if self.worth(&key) < Worth::Needed => Room::Spare,
            Kind::Choices | Kind::Local => Room::Settings,
            Kind::Records | Kind::Months | Kind::Lessons | Kind::Marks | Kind::Friends => Room::Records,
            Kind::Game | Kind::LastReplay | Kind::BestReplay => Room::InProgress,
        };
        (key.game, room)
    }
}

impl Progress {
    /// One item for each stored value.
    pub fn usage(&self) -> Vec<Usage> {
        let usage = |(name, characters): (String, usize)| {
            let (game, room) = self.store.room_of(&name);
            Usage { game, room, characters }
        };
        self.store.sizes().into_iter().map(usage).collect()
    }

    /// Whether something lasts only until this page is closed.
    pub fn is_short_of_room(&self) -> bool {
        !self.store.held.is_empty()
    }

    /// Deletes all that takes one kind of room, because the player has asked for that.
    pub fn clear(&mut self, room: Room) {
        let mut names = self.store.names();
        names.retain(|name| self.store.room_of(Key::whole(name)).1 == room);
        names.iter().for_each(|name| self.store.unset(name));
        self.refresh();
    }
}
