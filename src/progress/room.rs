//! What takes the room in storage, for the player to see and to clear.

use super::Progress;
use super::key::{Key, Kind};
use super::store::{Store, Worth};
use crate::play::Entry;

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

impl Store {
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
