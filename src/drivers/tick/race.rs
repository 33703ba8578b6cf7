//! A race against a ghost: how the page sees it, and how the driver keeps the ghost at the player's tick.

use leptos::prelude::*;

use super::{State, TickDriver};
use crate::browser::effect;
use crate::drivers::session::{Session, put};
use crate::play::TickGame;
use crate::play::ghost::{Ghost, Standings};
use crate::progress::{Save, referee};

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

    fn report(self, standings: Option<Standings>) {
        put(self.standings, standings);
    }
}

impl<G: TickGame> TickDriver<G> {
    /// Its run can arrive at any time, and the ghost then joins at the player's tick.
    pub(super) fn follow_the_rival(self) {
        let save = Memo::new(move |_| self.session.rival()?.run);
        effect(move || {
            let summon =
                |save: &Save| Ghost::new(referee::cued_run(self.session.entry, save).ok()?, save.ticks);
            self.state().borrow_mut().ghost = save.read().as_deref().and_then(summon);
            self.keep_ghost_up();
            self.frames.wake();
        });
        effect(move || {
            self.race.is_hidden();
            self.frames.wake();
        });
    }

    pub(super) fn keep_ghost_up(self) {
        let state = self.state();
        let State { run, ghost, scene, .. } = &mut *state.borrow_mut();
        self.race.report(ghost.as_mut().map(|ghost| {
            ghost.keep_up(run.ticks());
            ghost.against(run, &|game| scene.headway(game))
        }));
    }
}
