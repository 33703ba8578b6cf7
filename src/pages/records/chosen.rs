//! The game and the mode whose records show. The address follows them, so that Back and a reload keep them.

use leptos::html::Section;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::browser::Timer;
use crate::browser::navigation::{self, scroll};
use crate::games::catalog::{self, GAMES};
use crate::pages::frame::parameter;
use crate::play::Entry;
use crate::progress::arcade::Arcade;

#[derive(Clone, Copy)]
pub struct Chosen {
    picked: RwSignal<(&'static Entry, Option<String>)>,
    /// Where their records are shown.
    pub panel: NodeRef<Section>,
}

impl Chosen {
    /// An address that names a game opens at its records, unless the player is coming back.
    pub fn new(arcade: &Arcade) -> Chosen {
        let asked = parameter("game", "there is no such game", catalog::find);
        let mode = asked.and_then(|_| use_location().query.read_untracked().get("mode"));
        let picked = RwSignal::new((asked.unwrap_or_else(|| played_last(arcade)), mode));
        let chosen = Chosen { picked, panel: NodeRef::new() };
        if asked.is_some() && scroll::left_at().is_none() {
            // The panel is not in the page yet.
            Timer::default().after(0, move || chosen.reveal());
        }
        chosen
    }

    pub fn game(self) -> &'static Entry {
        self.picked.read().0
    }

    /// `None` until one is picked. An address can name one that was never played.
    pub fn mode(self) -> Option<String> {
        self.picked.read().1.clone()
    }

    pub fn pick(self, entry: &'static Entry, mode: Option<String>) {
        Chosen::note_in_address(entry, mode.as_deref());
        self.picked.set((entry, mode));
    }

    pub fn reveal(self) {
        if let Some(panel) = self.panel.get_untracked() {
            panel.scroll_into_view();
            let _ = panel.focus();
        }
    }

    pub fn note_in_address(entry: &Entry, mode: Option<&str>) {
        navigation::rename(&Chosen::address(entry, mode));
    }

    pub fn address(entry: &Entry, mode: Option<&str>) -> String {
        let mode = mode.map(|mode| format!("&mode={}", js_sys::encode_uri_component(mode)));
        format!("stats/?game={}{}", entry.id, mode.unwrap_or_default())
    }
}

fn played_last(arcade: &Arcade) -> &'static Entry {
    let games = arcade.games.iter().rev();
    let last = games.max_by_key(|(_, records)| (records.days().last(), records.overall().played));
    last.map_or(&GAMES[0], |(entry, _)| entry)
}
