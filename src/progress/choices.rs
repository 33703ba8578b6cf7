//! The settings, each game's preferences and remembered options, and the name of this device.

use super::Progress;
use super::key::Key;
use super::store::{Value, decode_choices};
use crate::play::{Entry, Options};

/// Version 1 names the device `id`, and keeps a book of its own under that number.
const DEVICE: &str = "book";

impl Progress {
    pub fn settings(&mut self) -> Options {
        self.store.choices(&Key::settings())
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.choose(&Key::settings(), name, value);
    }

    pub fn preferences(&mut self, entry: &'static Entry) -> Options {
        self.store.choices(&Key::preferences(entry))
    }

    pub fn set_preference(&mut self, entry: &'static Entry, name: &str, value: &str) {
        self.choose(&Key::preferences(entry), name, value);
    }

    /// The options of the player's next own game.
    pub fn remembered_options(&mut self, entry: &'static Entry) -> Options {
        let (preferences, mut options) = (self.preferences(entry), Options::default());
        for spec in entry.options {
            let kept = spec.check(preferences.get(&format!("option.{}", spec.key)));
            options.set(spec.key, kept.as_deref().unwrap_or(spec.default));
        }
        options
    }

    pub(super) fn remember_options(&mut self, entry: &'static Entry, options: &Options) {
        let remembered = self.remembered_options(entry);
        for spec in entry.options.iter().filter(|spec| spec.offered) {
            if let Some(value) = options.find(spec.key).filter(|&value| value != remembered.get(spec.key)) {
                self.set_preference(entry, &format!("option.{}", spec.key), value);
            }
        }
    }

    /// Changes one value and keeps the rest as stored, which another tab may have changed.
    pub(super) fn choose(&mut self, key: &Key, name: &str, value: &str) {
        let mut chosen = self.store.choices(key);
        chosen.set(name, value);
        self.store.write(key, Value::Choices(chosen));
    }

    /// A random number that names this browser profile in the records.
    pub(super) fn device(&mut self) -> u32 {
        let device = self.known_device().unwrap_or_else(|| {
            let device = self.rng.next_u32();
            self.choose(&Key::device(), DEVICE, &device.to_string());
            device
        });
        self.notice_erasure();
        device
    }

    pub(super) fn known_device(&mut self) -> Option<u32> {
        self.store.choices(&Key::device()).number(DEVICE)
    }

    /// After all data has been erased, nothing that this page holds in memory may bring any back.
    pub(super) fn notice_erasure(&mut self) {
        let text = self.store.text(&Key::device().name);
        let on_disk = text.and_then(|text| decode_choices(&text).ok()?.number(DEVICE));
        if self.device_on_disk.is_some() && self.device_on_disk != on_disk {
            self.store.forget_held();
            self.adopted_here.clear();
        }
        self.device_on_disk = on_disk;
    }
}
