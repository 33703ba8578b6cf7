//! The count of three that holds a run back, while its player gets ready.

use leptos::prelude::*;

use super::session::put;
use crate::browser::audio::{self, Tone, scale};
use crate::browser::notices;

const BEAT_MS: f64 = 500.0;
pub(super) const COUNTDOWN_MS: f64 = 3.0 * BEAT_MS;

/// How a game is counted in. One that has this is counted in after every pause.
pub struct CountIn<G, Move> {
    /// Whether this game is counted in at its start too.
    pub is_race: fn(&G) -> bool,
    /// The inputs for the first tick, of what the player is holding by then.
    pub held: Box<dyn Fn() -> Vec<Move>>,
}

/// The number on show, or 0.
#[derive(Clone, Copy, Default)]
pub struct Countdown(RwSignal<u32>);

impl Countdown {
    /// Reactive.
    pub fn beat(self) -> Option<u32> {
        Some(self.0.get()).filter(|&beat| beat > 0)
    }

    pub(super) fn is_on(self) -> bool {
        self.0.get_untracked() > 0
    }

    /// Shows, sounds and says the beat that `ms_left` falls in, if that is a new one.
    pub(super) fn show(self, ms_left: f64) {
        let beat = (ms_left.min(COUNTDOWN_MS) / BEAT_MS).ceil() as u32;
        if beat != self.0.get_untracked() {
            self.0.set(beat);
            notices::announce(&if beat == 0 { "Go".to_owned() } else { beat.to_string() });
            audio::play(&[if beat == 0 { Tone::soft(scale(10), 160) } else { Tone::soft(scale(5), 80) }]);
        }
    }

    pub(super) fn cancel(self) {
        put(self.0, 0);
    }
}
