//! Racing the player's own best run, on that run's deal.

use super::key::Key;
use super::save::slot_of;
use super::{Arrival, Opening, Progress, Referee, Save, format};
use crate::play::text::joined;
use crate::play::{Entry, Group, Origin, Replay, Setup, Wanted};

const RACE: &str = "race=best";

impl Save {
    /// As it is stored, for `Progress::best_to_race`.
    pub fn text(&self) -> String {
        format::encode(self)
    }

    /// The player's own game and the link to its seed are one deal.
    pub(super) fn is_dealt_by(&self, entry: &Entry, setup: &Setup) -> bool {
        self.setup(entry).query(entry) == setup.query(entry)
    }
}

impl Progress {
    /// Where the best run of a mode is raced, if it is kept. A word that is known makes no race, and nor does
    /// a game that is still going under the link to its deal.
    pub fn race_address(&mut self, entry: &'static Entry, mode: &str) -> Option<String> {
        let best = self.store.head(&Key::best_replay(entry, mode))?;
        let game = self.store.head(&Key::game(entry, best.attempt()));
        let is_going = game.is_some_and(|game| game.is_in_progress() && game.origin != Origin::Own);
        (entry.group != Group::Words && !is_going && self.has_best_replay(entry, mode))
            .then(|| format!("{}/?{}", entry.id, joined(&[RACE, mode], "&")))
    }

    /// An address that names only a mode leads on to its best's deal, and is `None` if there is no best.
    /// One that names a deal opens the game that is in progress there, or else a new try.
    pub fn open_race(&mut self, entry: &'static Entry, wanted: &Wanted, arrival: Arrival) -> Option<Opening> {
        let setup = match wanted {
            Wanted::Fixed(setup) => setup,
            Wanted::Own(mode) => {
                let best = self.replay(entry, &Replay::Best(mode.clone()))?;
                return Some(Opening::Go(format!("{}&{RACE}", best.setup(entry).address(entry))));
            }
            _ => return None,
        };
        // The records forget a deal in time, but racing it shows that the player has solved it.
        if let Some(best) = self.best_on(entry, setup).filter(|best| best.is_puzzle(entry)) {
            self.learn_deal(entry, &best);
        }
        let slot = slot_of(entry, setup);
        let front = self.front_of(entry, &slot, arrival);
        if let Some(save) = front.filter(|save| arrival == Arrival::Reload || save.is_in_progress()) {
            return Some(Opening::Resume(save.into()));
        }
        // The link would go on showing a finished try. A daily's stands, and gives way by itself.
        for finished in self.games_in(entry, &slot).iter().filter(|it| it.over && it.daily().is_none()) {
            self.store.remove(&Key::game(entry, finished.attempt()));
        }
        Some(Opening::Deal(setup.clone()))
    }

    /// The run that `game` races: its mode's best, or, once it is that itself or the best is on another
    /// deal, the one that was `raced` before, as `Save::text` wrote it.
    pub fn best_to_race(
        &mut self,
        entry: &'static Entry,
        game: &Save,
        raced: &str,
        referee: Referee,
    ) -> Option<Save> {
        let setup = game.setup(entry);
        [self.best_on(entry, &setup), Save::decode(raced).ok()].into_iter().flatten().find_map(|mut best| {
            let is_another_try = best.notes.lineage != game.notes.lineage;
            if !(is_another_try && best.is_dealt_by(entry, &setup) && best.deal == game.deal) {
                return None;
            }
            best.learn_from(&referee(entry, &best).ok()?);
            Some(best)
        })
    }

    fn best_on(&mut self, entry: &'static Entry, setup: &Setup) -> Option<Save> {
        let best = self.store.save(&Key::best_replay(entry, &super::mode_of(entry, setup)))?;
        (best.is_dealt_by(entry, setup) && best.is_best_in(entry, &self.records(entry))).then_some(best)
    }
}
