//! Watching a stored run. It seats no player, so the session takes no move and stores nothing.

use leptos::prelude::*;

use super::session::{Session, Watched, put};
use crate::browser::{Timer, effect, navigation, notices};
use crate::play::Replay;
use crate::progress::Save;

/// Between two moves of a turn-based game, at the usual speed.
const STEP_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Playback {
    session: Session,
    length: RwSignal<u32>,
    half_speeds: RwSignal<u32>,
    timer: Timer,
}

impl Playback {
    /// Starts to play the replay that the session's address asks for.
    pub fn new(session: Session) -> Playback {
        let (length, half_speeds) = (RwSignal::new(0), RwSignal::new(2));
        let playback = Playback { session, length, half_speeds, timer: Timer::default() };
        effect(move || untrack(|| playback.open()));
        effect(move || {
            if playback.is_at_end() {
                untrack(|| playback.pause());
            }
        });
        playback
    }

    /// In moves or ticks, as `length` is.
    pub fn position(self) -> u32 {
        self.session.inner().reached.get()
    }

    pub fn length(self) -> u32 {
        self.length.get()
    }

    pub fn half_speeds(self) -> u32 {
        self.half_speeds.get()
    }

    pub fn set_half_speeds(self, halves: u32) {
        self.half_speeds.set(halves);
        self.session.inner().half_speeds.set(halves);
        self.set_paused(self.session.is_paused());
    }

    pub fn seek(self, position: u32) {
        self.pause();
        if let Some(driver) = self.session.driver() {
            driver.seek(position);
        }
    }

    pub fn pause(self) {
        self.set_paused(true);
    }

    /// From the end, it plays again from the start.
    pub fn toggle(self) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.set_paused(!self.session.is_paused());
    }

    /// Leaves for the player's own game, or from a rival's for the result that led to it.
    pub fn stop(self) {
        match self.session.watched() {
            Some(Watched { rival: Some(_), .. }) => navigation::back(),
            Some(Watched { way_back, .. }) => navigation::redirect(&way_back),
            None => navigation::redirect(&self.session.entry.home()),
        }
    }

    fn is_at_end(self) -> bool {
        self.session.status().is_some() && self.position() >= self.length()
    }

    fn set_paused(self, paused: bool) {
        put(self.session.inner().paused, paused);
        self.session.drive(|driver| driver.pace_changed());
        if paused || self.session.is_real_time() {
            self.timer.cancel();
        } else {
            self.timer
                .every(2 * STEP_MS / self.half_speeds().max(1), move || self.session.drive(|it| it.step()));
        }
    }

    fn open(self) {
        let (entry, Some(which)) = (self.session.entry, self.session.replay()) else { return };
        let failure = match self.session.replayed(&which) {
            Some(save) if self.cue(&save).is_some() => return,
            _ if self.session.watched().is_some() => return self.stop(),
            Some(save) => {
                format!("This version cannot play that replay. Its score of {} stands.", save.score)
            }
            None if which == Replay::Last => "There is no replay of a last game yet.".to_owned(),
            None => "There is no replay of a best game yet.".to_owned(),
        };
        notices::notify(&failure);
        navigation::redirect(&entry.home());
    }

    fn cue(self, save: &Save) -> Option<()> {
        self.session.clear_for(&save.setup(self.session.entry));
        put(self.session.inner().tally, save.tally);
        self.length.set(self.session.driver()?.cue(save).ok()?);
        self.set_paused(false);
        Some(())
    }
}
