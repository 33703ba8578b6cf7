//! The game's clock, and the pause that stops it.

use leptos::prelude::*;

use super::{Session, put};
use crate::browser::clock;
use crate::play::{Status, TICKS_PER_SECOND};
use crate::progress::{KEEP_EVERY_MS, Sitting};

impl Session {
    /// Runs the clock only while the game can be played, and stores it every few seconds.
    pub(super) fn wind_clock(self) {
        let inner = self.inner();
        let runs = !self.is_real_time()
            && untrack(|| self.is_live() && self.status() == Some(Status::Playing))
            && !document().hidden();
        self.tell(|sitting, _, now| sitting.wind_clock(runs, now));
        if !runs {
            return inner.clock_timer.cancel();
        }
        let ms = inner.tally.get_untracked().ms;
        let step = if inner.is_timed.get_untracked() { 1000 } else { KEEP_EVERY_MS };
        inner.clock_timer.after(step - ms % step, move || {
            self.wind_clock();
            if self.inner().tally.get_untracked().ms / KEEP_EVERY_MS > ms / KEEP_EVERY_MS {
                self.tell(Sitting::keep_time);
            }
        });
    }

    /// It changes at every tick in real time, and keeps to the second in a timed game.
    pub fn seconds_played(self) -> u32 {
        if self.is_real_time() {
            self.inner().reached.get() / TICKS_PER_SECOND
        } else {
            self.tally().ms / 1000
        }
    }

    /// The time played, to this instant. `None` where no game is in hand, as in a replay.
    pub fn ms_played(self) -> Option<u32> {
        self.inner().sitting.borrow().as_ref().map(|sitting| sitting.ms_played(clock::moment()))
    }

    pub fn toggle_pause(self) {
        self.set_paused(!self.is_paused());
    }

    pub fn set_paused(self, paused: bool) {
        if paused == self.is_paused() || !self.can_pause() {
            return;
        }
        if paused {
            self.drive(|driver| driver.flush());
            if self.status() != Some(Status::Playing) {
                return;
            }
        } else if self.catch_up() {
            return;
        }
        self.inner().paused.set(paused);
        put(self.inner().pause_note, "");
        self.wind_clock();
        self.drive(|driver| driver.pace_changed());
        if paused {
            self.step_away();
            self.show_best();
        }
    }
}
