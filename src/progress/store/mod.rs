//! Typed values over a `Storage`. What cannot be read is set aside, and what does not fit is held in memory.

mod value;
mod worth;

use std::ops::Deref;

use super::format::{self, Unreadable, fingerprint};
use super::key::Key;
use super::records::Records;
use super::records::months::Months;
use super::{Save, Storage};
use crate::play::{Entry, Options};
pub use value::{Value, decode_choices};
pub use worth::Worth;

/// Longer moves are stored in stretches of this many characters. Only the last one changes in play,
/// so saving takes as long after an hour as after a minute.
const PART: usize = 16 * 1024;

/// A save with only the end of its moves, which is quick to read and must not be written back.
#[derive(Clone, Debug)]
pub struct Head(Save);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    /// Nothing is left that could make way.
    Full,
    /// With what it was, in words.
    SetAside(String, Unreadable),
}

/// A value that storage would not take.
pub struct Held {
    pub key: Key,
    pub value: Value,
    /// The stored text that it is to replace. Any other text there is another tab's work.
    pub base: Option<String>,
}

pub struct Store {
    storage: Box<dyn Storage>,
    pub games: &'static [Entry],
    pub troubles: Vec<Trouble>,
    pub held: Vec<Held>,
    has_warned: bool,
    /// Names whose text cannot be read, and found no room aside. Writing would destroy it.
    shielded: Vec<String>,
    /// Within `atomically`: each name that has been changed, with the text that it had.
    journal: Option<Vec<(String, Option<String>)>>,
}

impl Deref for Head {
    type Target = Save;

    fn deref(&self) -> &Save {
        &self.0
    }
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, games: &'static [Entry]) -> Store {
        let (troubles, held, shielded) = Default::default();
        Store { storage, games, troubles, held, has_warned: false, shielded, journal: None }
    }

    pub fn names(&self) -> Vec<String> {
        self.storage.names()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.storage.get(name)
    }

    pub fn keys(&self) -> Vec<Key> {
        let stored = self.names().into_iter().filter(|name| self.held(name).is_none());
        let held = self.held.iter().map(|held| held.key.clone());
        stored.filter_map(|name| Key::parse(&name, self.games)).chain(held).collect()
    }

    pub fn read(&mut self, key: &Key) -> Option<Value> {
        match self.read_head(key)? {
            Value::Save(head) => {
                self.with_parts(key, head).map_err(|why| self.set_aside(key, why)).ok().map(Value::Save)
            }
            value => Some(value),
        }
    }

    pub fn choices(&mut self, key: &Key) -> Options {
        if let Some(Value::Choices(values)) = self.read(key) { values } else { Options::default() }
    }

    pub fn records(&mut self, key: &Key) -> Records {
        if let Some(Value::Records(records)) = self.read(key) { records } else { Records::default() }
    }

    pub fn months(&mut self, key: &Key) -> Months {
        if let Some(Value::Months(months)) = self.read(key) { months } else { Months::default() }
    }

    pub fn save(&mut self, key: &Key) -> Option<Save> {
        if let Value::Save(save) = self.read(key)? { Some(save) } else { None }
    }

    pub fn head(&mut self, key: &Key) -> Option<Head> {
        if let Value::Save(save) = self.read_head(key)? { Some(Head(save)) } else { None }
    }

    /// Says whether it reached storage. If not, it is held until there is room, unless it can be spared.
    pub fn write(&mut self, key: &Key, value: Value) -> bool {
        if self.try_write(key, &value) {
            return true;
        }
        self.hold(key, value);
        false
    }

    /// Makes room if it must. Changes nothing, and says nothing, if that is not enough.
    pub fn try_write(&mut self, key: &Key, value: &Value) -> bool {
        let is_overtaken = self.held(&key.name).is_some_and(|held| self.is_overtaken(held));
        let worth = Worth::of_writing(key, value);
        let is_written = !is_overtaken && self.with_room(worth, key, &mut |store| store.put(key, value));
        if is_written {
            self.release(key);
        }
        is_written
    }

    /// Whether this key's value waits in memory.
    pub fn holds(&self, key: &Key) -> bool {
        self.held(&key.name).is_some()
    }

    /// Whether another tab has written where this value waits to be.
    pub fn is_overtaken(&self, held: &Held) -> bool {
        held.base != self.text(&held.key.name)
    }

    pub fn store_what_is_held(&mut self) {
        let held: Vec<(Key, Value)> =
            self.held.iter().map(|held| (held.key.clone(), held.value.clone())).collect();
        for (key, value) in held {
            // Nothing makes way here: two tabs that are both short of room would set each other off for ever.
            if !self.held(&key.name).is_some_and(|held| self.is_overtaken(held))
                && self.atomically(&mut |store| store.put(&key, &value))
            {
                self.release(&key);
            }
        }
    }

    fn release(&mut self, key: &Key) {
        self.held.retain(|held| held.key.name != key.name);
        self.has_warned &= !self.held.is_empty();
    }

    pub fn hold(&mut self, key: &Key, value: Value) {
        // In memory it would keep the player's own games from the room that they are asked to make.
        if Worth::of_writing(key, &value) < Worth::Needed && !self.storage.is_blocked() {
            return;
        }
        match self.held.iter_mut().find(|held| held.key.name == key.name) {
            Some(held) => held.value = value,
            None => self.held.push(Held { key: key.clone(), value, base: self.text(&key.name) }),
        }
        if !std::mem::replace(&mut self.has_warned, true) {
            self.troubles.push(if self.storage.is_blocked() { Trouble::Blocked } else { Trouble::Full });
        }
    }

    /// Writes only if there is room as it is.
    pub fn put(&mut self, key: &Key, value: &Value) -> bool {
        if self.shielded.contains(&key.name) {
            return false;
        }
        let Value::Save(save) = value else { return self.set(&key.name, &value.encode()) };
        let (old_parts, mut head) = (self.stored_parts(key), save.clone());
        let mut rest = save.moves.as_str();
        while let Some((part, after)) = rest.split_at_checked(PART) {
            let part_print = fingerprint(part);
            if !old_parts.contains(&part_print) && !self.set(&key.part(part_print), part) {
                return false;
            }
            head.notes.parts.push(part_print);
            rest = after;
        }
        head.moves = rest.to_owned();
        if !self.set(&key.name, &format::encode(&head)) {
            return false;
        }
        for &part in old_parts.iter().filter(|part| !head.notes.parts.contains(part)) {
            self.unset(&key.part(part));
        }
        true
    }

    pub fn remove(&mut self, key: &Key) {
        self.held.retain(|held| held.key.name != key.name);
        if !self.shielded.contains(&key.name) {
            self.stored_parts(key).into_iter().for_each(|part| self.unset(&key.part(part)));
            self.unset(&key.name);
        }
    }

    /// Moves a value to `aside:<key>:<n>`, where nothing writes over it, and tells the player.
    pub fn set_aside(&mut self, key: &Key, why: Unreadable) {
        self.held.retain(|held| held.key.name != key.name);
        let Some(mut text) = self.text(&key.name) else { return };
        if let Some(whole) = Save::decode(&text).ok().filter(|head| !head.notes.parts.is_empty())
            && let Ok(whole) = self.with_parts(key, whole)
        {
            text = format::encode(&whole);
        }
        let mut numbered = (1..).map(|number: u32| format!("aside:{}:{number}", key.name));
        let aside = numbered.find(|aside| self.text(aside).is_none_or(|old| old == text)).unwrap_or_default();
        let mut put_aside = |store: &mut Store| {
            store.remove(key);
            store.set(&aside, &text)
        };
        if !self.accepts_writes(&key.name) || !self.with_room(Worth::Needed, key, &mut put_aside) {
            self.shielded.push(key.name.clone());
        }
        self.troubles.push(Trouble::SetAside(key.in_words(), why));
    }

    pub fn erase_all(&mut self) {
        self.names().iter().for_each(|name| self.unset(name));
        self.forget_held();
    }

    pub fn forget_held(&mut self) {
        self.held.clear();
        self.shielded.clear();
        self.has_warned = false;
    }

    /// If `change` gives false, storage is put back as it was.
    pub fn atomically(&mut self, change: &mut dyn FnMut(&mut Store) -> bool) -> bool {
        let is_outermost = self.journal.is_none();
        let start = self.journal.get_or_insert_default().len();
        let is_done = change(self);
        if let Some(journal) = self.journal.as_mut().filter(|_| !is_done) {
            // In reverse, every step returns to a state that has fitted before.
            for (name, before) in journal.drain(start..).rev() {
                match before {
                    Some(text) => drop(self.storage.set(&name, &text)),
                    None => self.storage.remove(&name),
                }
            }
        }
        if is_outermost {
            self.journal = None;
        }
        is_done
    }

    /// Storage that is merely full takes a text again. One that does not could not take a removal back.
    pub fn accepts_writes(&mut self, name: &str) -> bool {
        self.text(name).is_some_and(|text| self.storage.set(name, &text))
    }

    pub fn unset(&mut self, name: &str) {
        if let Some(journal) = &mut self.journal {
            journal.push((name.to_owned(), self.storage.get(name)));
        }
        self.storage.remove(name);
    }

    fn set(&mut self, name: &str, text: &str) -> bool {
        let before = self.text(name);
        let is_set = before.as_deref() == Some(text) || self.storage.set(name, text);
        if let Some(journal) = self.journal.as_mut().filter(|_| is_set) {
            journal.push((name.to_owned(), before));
        }
        is_set
    }

    fn held(&self, name: &str) -> Option<&Held> {
        self.held.iter().find(|held| held.key.name == name)
    }

    fn read_head(&mut self, key: &Key) -> Option<Value> {
        if let Some(held) = self.held(&key.name) {
            return Some(held.value.clone());
        }
        let text = self.text(&key.name).filter(|_| !self.shielded.contains(&key.name))?;
        Value::decode(key.kind, &text).map_err(|why| self.set_aside(key, why)).ok()
    }

    fn stored_parts(&self, key: &Key) -> Vec<u32> {
        let text = key.kind.holds_a_save().then(|| self.text(&key.name)).flatten();
        text.and_then(|text| Save::decode(&text).ok()).map_or_else(Vec::new, |head| head.notes.parts)
    }

    fn with_parts(&self, key: &Key, mut save: Save) -> Result<Save, Unreadable> {
        let mut moves = String::new();
        for part in std::mem::take(&mut save.notes.parts) {
            let text = self.text(&key.part(part)).filter(|text| fingerprint(text) == part);
            moves += &text.ok_or(Unreadable::Damaged)?;
        }
        save.moves.insert_str(0, &moves);
        Ok(save)
    }
}
