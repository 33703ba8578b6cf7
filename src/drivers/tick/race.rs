//! A race against a ghost, as the page sees it. The `TickDriver` runs the ghost.

use leptos::prelude::*;

use super::session::{Session, put};
use crate::play::ghost::Standings;

/// Among a game's preferences.
const GHOST: &str = "race-ghost";
const HIDDEN: &str = "off";

/// It is in the context of a real-time game's page. Methods that give a value are reactive.
#[derive(Clone, Copy)]
pub struct Race {
    session: Session,
    standings: RwSignal<Option<Standings>>,
    is_hidden: Memo<bool>,
}

impl Race {
    pub(super) fn provide(session: Session) -> Race {
        let is_hidden = Memo::new(move |_| session.preference(GHOST) == HIDDEN);
        let race = Race { session, standings: RwSignal::new(None), is_hidden };
        provide_context(race);
        race
    }

    /// `None` while there is no ghost.
    pub(crate) fn standings(self) -> Option<Standings> {
        self.standings.get()
    }

    pub fn is_hidden(self) -> bool {
        self.is_hidden.get()
    }

    pub fn toggle_hidden(self) {
        self.session.set_preference(GHOST, if self.is_hidden.get_untracked() { "on" } else { HIDDEN });
    }

    pub(super) fn report(self, standings: Option<Standings>) {
        put(self.standings, standings);
    }
}
