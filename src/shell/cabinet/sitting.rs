//! Keeping the game in hand: its clock, its save and its place in the records.

use leptos::prelude::*;

use super::{Cabinet, put};
use crate::browser::{clock, storage};
use crate::play::records::Standing;
use crate::play::{Day, Origin, Outcome, Ranking, Save, Setup, Status, Tally, stored};
use crate::shell::store;

/// A move after a longer break begins a new sitting, which belongs to the day on which it is made.
const BREAK_MINUTES: u32 = 60;

#[derive(Default)]
pub(super) struct Sitting {
    id: u32,
    day: i32,
    minute: u32,
    key: String,
    /// The stored text as this page last read or wrote it. Anything else there is another tab's.
    seen: Option<String>,
    /// Whether the game was loaded, and has not been played here yet.
    is_borrowed: bool,
    /// Whether the game has changed since its outcome was last recorded.
    is_unrecorded: bool,
    running_since: Option<f64>,
}

impl Sitting {
    /// `Some` if another tab has played on or replaced the game under this key, with the id now there.
    fn rival(&self) -> Option<Option<u32>> {
        let now = storage::read(&self.key);
        let progress = |text: &Option<String>| {
            stored::decode::<Save>(text.as_ref()?).ok().map(|save| (save.id, save.moves, save.ticks))
        };
        if now == self.seen {
            return None;
        }
        let theirs = progress(&now);
        (theirs != progress(&self.seen)).then(|| theirs.map(|(id, ..)| id))
    }
}

impl Cabinet {
    /// Takes up a game: the one in `save`, or else a new one.
    pub(super) fn sit_down(self, setup: &Setup, save: Option<&Save>) {
        let inner = self.inner();
        let key = store::save_key(self.entry, setup);
        let begun = save.filter(|save| save.is_begun());
        inner.sitting.replace(Sitting {
            id: begun.map_or_else(clock::random_seed, |save| save.id),
            day: begun.map_or_else(|| untrack(clock::today).0, |save| save.day),
            minute: begun.map_or_else(clock::minute, |save| save.minute),
            seen: storage::read(&key),
            is_borrowed: begun.is_some(),
            is_unrecorded: false,
            running_since: None,
            key,
        });
        put(inner.setup, setup.clone());
        put(inner.status, None);
        put(inner.paused, false);
        put(inner.score, 0);
        put(inner.trouble, None);
        put(inner.tally, save.map_or_else(Tally::default, |save| save.tally));
        inner.best.set(store::records(self.entry).best(&self.entry.mode(&setup.options)));
        inner.result.clear();
    }

    /// A driver's word on where the game stands.
    pub(super) fn report(self, status: Status, score: u32) {
        let inner = self.inner();
        put(inner.score, score);
        if inner.status.get_untracked() != Some(status) {
            inner.status.set(Some(status));
            self.wind_clock();
        }
    }

    /// A driver's word that the player has changed the game.
    pub(super) fn moved(self) {
        let inner = self.inner();
        {
            let mut sitting = inner.sitting.borrow_mut();
            if sitting.minute.abs_diff(clock::minute()) > BREAK_MINUTES {
                sitting.day = untrack(clock::today).0;
            }
            sitting.minute = clock::minute();
            sitting.is_unrecorded = true;
            // Two tabs that play on from one save play two games, and both count.
            if sitting.rival().is_some_and(|id| sitting.is_borrowed || id == Some(sitting.id)) {
                sitting.id = clock::random_seed();
            }
            sitting.is_borrowed = false;
        }
        let Some(save) = self.write_save() else { return };
        if self.is_over() {
            let standing = self.record(&save);
            self.end(standing);
        } else {
            inner.result.clear();
        }
    }

    /// Marks the result as assisted.
    pub fn count_hint(self) {
        self.inner().tally.update(|tally| tally.hints = tally.hints.saturating_add(1));
        self.write_save();
    }

    pub(super) fn write_save(self) -> Option<Save> {
        let save = self.current_save()?;
        let inner = self.inner();
        let mut sitting = inner.sitting.borrow_mut();
        if sitting.seen.is_none() && self.setup().origin != Origin::Own {
            store::make_room_for_linked_save(self.entry);
        }
        // A value that another version wrote since this page opened is set aside, not overwritten.
        if storage::read(&sitting.key) != sitting.seen {
            storage::load::<Save>(&sitting.key);
        }
        let text = stored::encode(&save);
        storage::write(&sitting.key, &text);
        sitting.seen = Some(text);
        Some(save)
    }

    /// Removes the game that a new one, not yet begun, takes the place of.
    pub(super) fn forget_save(self) {
        let inner = self.inner();
        let mut sitting = inner.sitting.borrow_mut();
        storage::remove(&sitting.key);
        sitting.seen = None;
    }

    /// The player leaves or hides the page. The time played is kept, and a score so far counts.
    pub(super) fn step_away(self) {
        let Some(save) = self.current_save().filter(Save::is_in_progress) else { return };
        let (is_ours, is_unrecorded) = {
            let inner = self.inner();
            let sitting = inner.sitting.borrow();
            (sitting.rival().is_none(), sitting.is_unrecorded)
        };
        if is_ours {
            self.write_save();
        }
        if is_unrecorded && save.score > 0 && self.ranking() == Ranking::HighScore {
            self.record(&save);
        }
    }

    /// The player gives the game up, so it counts as played.
    pub(super) fn give_up(self) {
        let Some(save) = self.current_save().filter(|save| save.is_begun() && !self.is_over()) else {
            return;
        };
        let inner = self.inner();
        let is_anothers = inner.sitting.borrow().is_borrowed && inner.sitting.borrow().rival().is_some();
        if !is_anothers {
            self.record(&save);
        }
    }

    pub(super) fn current_save(self) -> Option<Save> {
        let driver = self.driver().filter(|_| self.status().is_some() && !self.is_watching())?;
        self.wind_clock();
        let (setup, inner) = (self.setup(), self.inner());
        let sitting = inner.sitting.borrow();
        Some(Save {
            id: sitting.id,
            origin: setup.origin.write(),
            seed: setup.seed,
            options: setup.options,
            tally: self.tally(),
            score: self.score(),
            day: sitting.day,
            minute: sitting.minute,
            over: self.is_over() && !driver.standpoint().can_go_on,
            ..driver.save()
        })
    }

    pub(super) fn outcome(self) -> Outcome {
        let standpoint = self.driver().map(|driver| driver.standpoint());
        let (count, has_won) =
            standpoint.map_or((0, false), |standpoint| (standpoint.count, standpoint.has_won));
        let status = self.status().filter(|status| status.is_over()).unwrap_or(Status::Playing);
        let inner = self.inner();
        let sitting = inner.sitting.borrow();
        Outcome {
            id: sitting.id,
            mode: self.mode(),
            daily: self.setup().day(),
            day: Day(sitting.day),
            status: if has_won { Status::Won } else { status },
            score: self.score(),
            count,
            ms: self.tally().ms,
            assisted: self.is_assisted(),
        }
    }

    fn record(self, save: &Save) -> Standing {
        let (outcome, inner) = (self.outcome(), self.inner());
        let standing = store::record(self.entry, &outcome, self.ranking());
        inner.sitting.borrow_mut().is_unrecorded = false;
        inner.best.set(store::records(self.entry).best(&outcome.mode));
        if self.is_over() {
            storage::save(&store::replay_key(self.entry, "last"), save);
        }
        if standing.new_best && !outcome.assisted {
            storage::save(&store::replay_key(self.entry, "best"), save);
        }
        standing
    }

    /// Adds the time since the last call, and runs the clock only while the game can be played.
    /// In real time the ticks are the clock.
    pub(super) fn wind_clock(self) {
        let (inner, hooks, now) = (self.inner(), self.hooks(), clock::now());
        let runs = !hooks.is_real_time
            && untrack(|| self.is_live() && self.status() == Some(Status::Playing))
            && !document().hidden();
        let since = inner.sitting.borrow_mut().running_since.take();
        let passed = since.map_or(0, |since| (now - since) as u32);
        if passed > 0 {
            inner.tally.update(|tally| tally.ms = tally.ms.saturating_add(passed));
        }
        inner.sitting.borrow_mut().running_since =
            runs.then(|| since.map_or(now, |since| since + f64::from(passed)));
        if runs && hooks.shows_clock {
            inner.clock_timer.after(1000 - inner.tally.get_untracked().ms % 1000, move || self.wind_clock());
        } else {
            inner.clock_timer.cancel();
        }
    }

    pub(super) fn can_pause(self) -> bool {
        let hooks = self.hooks();
        hooks.is_real_time || hooks.shows_clock || self.is_watching()
    }

    pub fn set_paused(self, paused: bool) {
        if paused == self.is_paused() || !self.can_pause() {
            return;
        }
        if paused {
            self.drive(|driver| driver.flush());
            if self.status() != Some(Status::Playing) && !self.is_watching() {
                return;
            }
        }
        self.inner().paused.set(paused);
        self.wind_clock();
        self.drive(|driver| driver.pace_changed());
        if paused {
            self.step_away();
        }
    }
}
