//! The pages that are neither the hub nor a game.

#[cfg(feature = "app")]
mod settings;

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

pub static PAGES: &[Page] = &[Page {
    id: "settings",
    title: "Settings",
    description: "Choose the theme, sound, vibration and motion.",
    stylesheet: "settings",
}];

#[cfg(feature = "app")]
pub fn loader(id: &str) -> Option<Loader> {
    match id {
        "settings" => Some(on_demand!(settings_page, PageView::Plain(settings::view))),
        _ => None,
    }
}
