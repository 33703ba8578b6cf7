//! The pages that are neither the hub nor a game.

#[cfg(feature = "app")]
mod backup;
#[cfg(feature = "app")]
mod picking;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod pieces;
#[cfg(feature = "app")]
mod room;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
mod stats;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod today;

#[cfg(feature = "app")]
use super::on_demand::{Loader, PageView, on_demand};

pub struct Page {
    /// The address without its slash.
    pub id: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// Its file in `style/pages`, without `.css`.
    pub stylesheet: &'static str,
}

pub static PAGES: &[Page] = &[
    Page {
        id: "daily",
        title: "Today",
        description: "A daily puzzle for every game, the same for everyone, with a streak and a calendar.",
        stylesheet: "today",
    },
    Page {
        id: "stats",
        title: "Records",
        description: "Your best results, streaks, days played and replays, kept on this device.",
        stylesheet: "stats",
    },
    Page {
        id: "settings",
        title: "Settings",
        description: "Choose the theme, sound, vibration and motion, and back up your games.",
        stylesheet: "settings",
    },
];

#[cfg(feature = "app")]
pub fn loader(id: &str) -> Option<Loader> {
    match id {
        "daily" => Some(on_demand!(daily, PageView::Plain(today::view::view))),
        "stats" => Some(on_demand!(stats, PageView::Plain(stats::view::view))),
        "settings" => Some(on_demand!(settings, PageView::Plain(settings::view))),
        _ => None,
    }
}
