//! The name that the player's links carry.

use super::settings;
use crate::progress::sent::clean_name;

const KEY: &str = "name";

/// Empty if there is none. Reactive.
pub fn name() -> String {
    clean_name(&settings::kept(KEY))
}

pub fn set_name(name: &str) {
    settings::keep(KEY, &clean_name(name));
}
