//! Tells the `Sitting` what happens, and shows what it says.

use leptos::prelude::*;

use super::{Ending, Session, put};
use crate::browser::{clock, notices, store};
use crate::play::{Replay, Setup, Status};
use crate::progress::{Moment, Mover, Progress, Save, Sitting, Tally};

pub(super) const WAY_BACK: &str = "Your last game was given up.";

impl Session {
    /// `None` in a replay, which has no sitting.
    pub(super) fn tell<T>(self, tell: impl FnOnce(&mut Sitting, &mut Progress, Moment) -> T) -> Option<T> {
        let inner = self.inner();
        let told = {
            let mut sitting = inner.sitting.borrow_mut();
            let sitting = sitting.as_mut()?;
            store::with(|progress| tell(sitting, progress, clock::moment()))
        };
        self.show_sitting();
        Some(told)
    }

    fn show_sitting(self) {
        let inner = self.inner();
        if let Some(sitting) = &*inner.sitting.borrow() {
            put(inner.tally, sitting.save().tally);
            put(inner.is_begun, sitting.save().is_begun());
            put(inner.is_assisted, sitting.save().is_assisted());
            put(inner.is_another_try, sitting.is_another_try());
        }
    }

    /// Clears the page for a game. Its sitting, if it has one, follows.
    pub(in crate::drivers) fn clear_for(self, setup: &Setup) {
        let inner = self.inner();
        inner.sitting.take();
        put(inner.setup, setup.clone());
        put(inner.status, None);
        put(inner.paused, false);
        put(inner.pause_note, "");
        put(inner.score, 0);
        put(inner.trouble, None);
        put(inner.tally, Tally::default());
        put(inner.ending, None);
        self.show_best();
    }

    pub(super) fn seat(self, sitting: Sitting, is_following: bool) {
        self.inner().sitting.replace(Some(sitting));
        if !is_following {
            self.tell(Sitting::take_up);
        }
        self.show_best();
        self.wind_clock();
    }

    pub(super) fn show_best(self) {
        let mode = untrack(|| self.mode());
        put(self.inner().best, store::with(|progress| progress.records(self.entry)).best(&mode));
    }

    /// The replay of this mode's best, if that is kept.
    pub fn best_replay(self) -> Option<Save> {
        let best = Replay::Best(self.setup().options);
        store::with(|progress| progress.replay(self.entry, &best))
    }

    /// `Save::attempt` of the game that is played or watched.
    pub fn attempt(self) -> Option<u32> {
        match self.replay() {
            Some(which) => self.replayed(&which).map(|save| save.attempt()),
            None => self.inner().sitting.borrow().as_ref().map(|sitting| sitting.save().attempt()),
        }
    }

    /// The game that this page replays: a rival's, or else the stored one.
    pub(in crate::drivers) fn replayed(self, which: &Replay) -> Option<Save> {
        match self.watched() {
            Some(watched) => watched.rival?.run.as_deref().cloned(),
            None => store::with(|progress| progress.replay(self.entry, which)),
        }
    }

    /// A driver's word on where the game stands.
    pub(in crate::drivers) fn report(self, status: Status, score: u32) {
        let inner = self.inner();
        put(inner.score, score);
        if inner.status.get_untracked() != Some(status) {
            inner.status.set(Some(status));
            self.wind_clock();
        }
    }

    /// A driver's word that its new game is in place.
    pub(in crate::drivers) fn dealt(self) {
        if let Some(position) = self.driver().map(|driver| driver.position()) {
            let setup = self.inner().setup.get_untracked();
            self.tell(|sitting, progress, now| sitting.dealt(progress, setup, position, now));
            self.wind_clock();
        }
    }

    /// A driver's word that the game has changed.
    pub(in crate::drivers) fn moved(self, mover: Mover) {
        let Some(position) = self.driver().filter(|_| self.has_player()).map(|it| it.position()) else {
            return;
        };
        if self.tell(|sitting, progress, now| sitting.moved(progress, position, mover, now)) == Some(false) {
            // The driver is in the middle of its move.
            return self.spawn(async move { _ = self.catch_up() });
        }
        if mover != Mover::Game {
            notices::withdraw(WAY_BACK);
        }
        if self.is_over() || mover == Mover::Undo {
            self.show_best();
        }
        self.show_ending(true);
    }

    pub(super) fn show_ending(self, is_fresh: bool) {
        let finish =
            self.is_over().then(|| self.tell(|sitting, progress, _| sitting.finish(progress))).flatten();
        put(self.inner().ending, finish.map(|finish| Ending { finish, is_fresh }));
    }

    /// Whether the player had help on this deal, or saw its answer, before this try.
    pub fn knew_deal(self) -> bool {
        self.inner().sitting.borrow().as_ref().is_some_and(|sitting| sitting.save().knew_deal())
    }

    /// As `best`, without this try's own score so far. `None` in a replay, and not reactive.
    pub fn best_of_other_runs(self) -> Option<u32> {
        let inner = self.inner();
        let sitting = inner.sitting.borrow();
        store::with(|progress| sitting.as_ref()?.best_of_other_runs(progress))
    }

    /// Marks the result, or the drill, as assisted. Call it once the hint shows.
    pub fn count_hint(self) {
        if self.tell(Sitting::hinted).is_none() && self.is_lesson() {
            put(self.inner().is_assisted, true);
        }
        self.show_best();
    }

    /// Counts an input that changed nothing, if the clock is running.
    pub fn count_wasted(self) {
        if self.is_live() && self.status() == Some(Status::Playing) {
            self.tell(|sitting, _, _| sitting.wasted());
        }
    }

    /// Whether the page came to this game by following another tab, and so is to store nothing yet.
    pub fn is_following(self) -> bool {
        self.inner().sitting.borrow().as_ref().is_some_and(Sitting::is_following)
    }

    pub(super) fn step_away(self) {
        self.tell(Sitting::step_away);
    }
}
