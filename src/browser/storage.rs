//! The browser's `localStorage`, as far as it is the arcade's.

use std::cell::Cell;

use gloo_storage::{LocalStorage, Storage as _};

use crate::progress::Storage;

/// Other apps can share the origin, so every name starts with it.
const PREFIX: &str = "freeplay:";

pub struct BrowserStorage {
    /// Once a read has failed, a write could destroy what it did not show.
    is_blocked: Cell<bool>,
}

impl Default for BrowserStorage {
    /// `gloo-storage` throws where storage is blocked, so web-sys probes it first.
    fn default() -> Self {
        let is_open = matches!(leptos::prelude::window().local_storage(), Ok(Some(_)));
        BrowserStorage { is_blocked: Cell::new(!is_open) }
    }
}

impl BrowserStorage {
    fn disk(&self) -> Option<web_sys::Storage> {
        (!self.is_blocked.get()).then(LocalStorage::raw)
    }
}

impl Storage for BrowserStorage {
    fn names(&self) -> Vec<String> {
        let Some(disk) = self.disk() else { return Vec::new() };
        let names = (0..disk.length().unwrap_or(0)).filter_map(|index| disk.key(index).ok()?);
        names.filter_map(|name| Some(name.strip_prefix(PREFIX)?.to_owned())).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.disk()?.get_item(&[PREFIX, name].concat()).inspect_err(|_| self.is_blocked.set(true)).ok()?
    }

    fn set(&mut self, name: &str, text: &str) -> bool {
        self.disk().is_some_and(|disk| disk.set_item(&[PREFIX, name].concat(), text).is_ok())
    }

    fn remove(&mut self, name: &str) {
        if let Some(disk) = self.disk() {
            let _ = disk.remove_item(&[PREFIX, name].concat());
        }
    }

    fn is_blocked(&self) -> bool {
        self.is_blocked.get()
    }
}
