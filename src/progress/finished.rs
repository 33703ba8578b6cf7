//! A challenge to a deal that the player has finished opens on that game, ready to be compared.

use super::key::Key;
use super::save::{Place, slot_of};
use super::store::Value;
use super::{Arrival, Opening, Progress, Save, mode_of};
use crate::play::{Entry, Origin, Setup};

impl Progress {
    /// `None` where the address opens a game that was begun, or no finished game of this deal is kept.
    pub fn open_finished(
        &mut self,
        entry: &'static Entry,
        setup: &Setup,
        arrival: Arrival,
    ) -> Option<Opening> {
        let front = self.front_of(entry, &slot_of(entry, setup), arrival);
        if front.is_some_and(|save| save.is_begun() || arrival == Arrival::Reload) {
            return None;
        }
        let save = self.finished_game(entry, setup)?;
        let is_under_link = save.origin == setup.origin
            && self.store.head(&Key::game(entry, save.attempt())).is_some_and(|stored| stored.over);
        let save = if is_under_link { save } else { self.copy_under_link(entry, save, setup) };
        Some(Opening::Resume(save.into()))
    }

    /// Call it as a result is sent. The player's next own game takes the place of this one, which the answer needs.
    pub fn keep_for_answer(&mut self, entry: &'static Entry, save: Save) {
        let linked = Setup { origin: Origin::Seeded, ..save.setup(entry) };
        if save.origin == Origin::Own
            && save.over
            && self.games_in(entry, &slot_of(entry, &linked)).is_empty()
        {
            self.copy_under_link(entry, save, &linked);
        }
    }

    /// The player's own game stays where it is.
    fn copy_under_link(&mut self, entry: &'static Entry, mut save: Save, linked: &Setup) -> Save {
        (save.origin, save.notes.place) = (linked.origin.clone(), Place::Front);
        save.notes.attempt = self.rng.next_u32();
        self.store.write(&Key::game(entry, save.attempt()), Value::Save(save.clone()));
        save
    }

    /// The try that gave a daily its result. On any other deal, the best of those with the least help.
    fn finished_game(&mut self, entry: &'static Entry, setup: &Setup) -> Option<Save> {
        let standing = setup.day().and_then(|day| self.records(entry).finished_daily(day));
        let (last, best) = (Key::last_replay(entry), Key::best_replay(entry, &mode_of(entry, setup)));
        let games = self.games(entry).into_iter().map(|head| Key::game(entry, head.attempt()));
        let finished = games.chain([last.clone(), best]).filter_map(|key| {
            let head = self.store.head(&key)?;
            // The last replay is kept at an ending, even at a win that can go on.
            let has_ended = head.over || key.name == last.name;
            let stands = standing.is_none_or(|daily| head.gave(&daily));
            (has_ended && stands && head.is_dealt_by(entry, setup)).then(|| (merit(entry, &head), key))
        });
        let (_, key) = finished.max_by_key(|(merit, _)| *merit)?;
        self.store.save(&key)
    }
}

fn merit(entry: &Entry, save: &Save) -> (bool, Option<u32>) {
    let ranking = save.ranking(entry);
    let value = save.outcome(entry).value(ranking);
    (!save.is_assisted(), value.map(|value| if ranking.is_by_score() { value } else { u32::MAX - value }))
}
