//! The options of the game in hand, and the player's preferences.

use leptos::prelude::*;

use super::Session;
use crate::browser::store;
use crate::play::{Options, Origin, Setup};

impl Session {
    /// The options that show as chosen. A pasted puzzle has none of its own.
    pub fn chosen_options(self) -> Options {
        match self.setup() {
            Setup { origin: Origin::Custom(_), .. } => store::read(|it| it.remembered_options(self.entry)),
            setup => setup.options,
        }
    }

    /// Changes an option of the game in hand, ahead of `deal_again`. Its link and its records follow.
    pub fn amend_option(self, key: &str, value: &str) {
        self.inner().setup.update(|setup| setup.options.set(key, value));
    }

    /// A value of `Entry::preferences`, or anything else that the game keeps with `set_preference`.
    pub fn preference(self, key: &str) -> String {
        let kept = self.inner().preferences.with(|all| all.get(key).to_owned());
        match self.entry.preferences.iter().find(|spec| spec.key == key) {
            Some(spec) => spec.check(&kept).unwrap_or_else(|| spec.default.to_owned()),
            None => kept,
        }
    }

    pub fn set_preference(self, key: &str, value: &str) {
        self.inner().preferences.set(store::with(|progress| {
            progress.set_preference(self.entry, key, value);
            progress.preferences(self.entry)
        }));
    }
}
