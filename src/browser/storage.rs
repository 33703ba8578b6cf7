//! Versioned values in `localStorage`, with a copy in memory where it is blocked or full.

use std::cell::{Cell, RefCell};

use gloo_storage::{LocalStorage, Storage};

use crate::play::stored::{self, Stored, Unreadable};

/// Every key starts with it. The functions here take and give keys without it.
const PREFIX: &str = "freeplay:";

const BLOCKED: &str = "This browser blocks storage, so progress lasts only until you close the page.";
const FULL: &str = "Storage is full or blocked, so new progress lasts only until you close the page.";

thread_local! {
    /// Values that the browser would not take. They last until the page closes.
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
    /// Keys whose stored value could not be read, or not be set aside. Writing would destroy it.
    static SHIELDED: RefCell<Vec<String>> = RefCell::default();
    static REPORT: Cell<fn(&str)> = Cell::new(|_| ());
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

/// Sets who tells the player about blocked, full or damaged storage.
pub fn on_trouble(report: fn(&str)) {
    REPORT.set(report);
}

/// A value that cannot be read is set aside, and counts as absent.
pub fn load<T: Stored>(key: &str) -> Option<T> {
    stored::decode(&read(key)?).map_err(|why| set_aside(key, why)).ok()
}

pub fn save<T: Stored>(key: &str, value: &T) {
    write(key, &stored::encode(value));
}

pub fn read(key: &str) -> Option<String> {
    let unsaved =
        UNSAVED.with_borrow(|all| all.iter().find(|(name, _)| name == key).map(|(_, text)| text.clone()));
    if unsaved.is_some() || is_shielded(key) {
        return unsaved;
    }
    disk()?.get_item(&full(key)).unwrap_or_else(|_| {
        warn_once(BLOCKED);
        shield(key);
        None
    })
}

/// If the browser refuses, its old value stays as it was and the new one is kept in memory.
pub fn write(key: &str, text: &str) {
    if !try_write(key, text) {
        warn_once(FULL);
        keep_in_memory(key, text);
    }
}

/// Changes nothing, and says nothing, if the browser refuses.
pub fn try_write(key: &str, text: &str) -> bool {
    let written = !is_shielded(key) && disk().is_some_and(|disk| disk.set_item(&full(key), text).is_ok());
    if written {
        forget(key);
    }
    written
}

pub fn remove(key: &str) {
    forget(key);
    if let Some(disk) = disk().filter(|_| !is_shielded(key)) {
        let _ = disk.remove_item(&full(key));
    }
}

pub fn keys() -> Vec<String> {
    let mut keys: Vec<String> = UNSAVED.with_borrow(|all| all.iter().map(|(key, _)| key.clone()).collect());
    let Some(disk) = disk() else { return keys };
    for index in 0..disk.length().unwrap_or(0) {
        let name = disk.key(index).ok().flatten().unwrap_or_default();
        if let Some(key) = name.strip_prefix(PREFIX).filter(|key| !keys.iter().any(|known| known == key)) {
            keys.push(key.to_owned());
        }
    }
    keys
}

/// Moves a value to `aside:<key>:<n>`, where nothing overwrites it, and tells the player.
pub fn set_aside(key: &str, why: Unreadable) {
    let Some(text) = read(key) else { return };
    let free = (1..)
        .map(|number: u32| format!("aside:{key}:{number}"))
        .find(|aside| read(aside).is_none_or(|old| old == text));
    let aside = free.unwrap_or_default();
    if try_write(&aside, &text) {
        remove(key);
    } else {
        shield(key);
        forget(key);
    }
    let cause = match why {
        Unreadable::Damaged => "is damaged",
        Unreadable::Newer => "comes from a newer version of Freeplay",
    };
    REPORT.get()(&format!("The saved value “{key}” {cause}, so it was set aside. Everything else is kept."));
}

/// `gloo-storage` throws where storage is blocked, so web-sys probes it first.
fn disk() -> Option<web_sys::Storage> {
    let is_open = matches!(leptos::prelude::window().local_storage(), Ok(Some(_)));
    if !is_open {
        warn_once(BLOCKED);
    }
    is_open.then(LocalStorage::raw)
}

fn full(key: &str) -> String {
    [PREFIX, key].concat()
}

fn is_shielded(key: &str) -> bool {
    SHIELDED.with_borrow(|keys| keys.iter().any(|shielded| shielded == key))
}

fn shield(key: &str) {
    SHIELDED.with_borrow_mut(|keys| keys.push(key.to_owned()));
}

fn keep_in_memory(key: &str, text: &str) {
    forget(key);
    UNSAVED.with_borrow_mut(|all| all.push((key.to_owned(), text.to_owned())));
}

fn forget(key: &str) {
    UNSAVED.with_borrow_mut(|all| all.retain(|(name, _)| name != key));
}

fn warn_once(message: &str) {
    if !HAS_WARNED.replace(true) {
        REPORT.get()(message);
    }
}
