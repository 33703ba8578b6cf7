//! The count of three that holds a run back, while its player gets ready.

use leptos::prelude::*;

use super::{State, TickDriver};
use crate::browser::audio::{self, Tone, scale};
use crate::browser::{clock, notices};
use crate::drivers::session::put;
use crate::play::TickGame;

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

    fn is_on(self) -> bool {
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

impl<G: TickGame> TickDriver<G> {
    /// For a game that counts down after a pause. Its clock stands still meanwhile, and it takes no input.
    pub fn count_in(self, count_in: CountIn<G, G::Move>) {
        self.state().borrow_mut().count_in = Some(count_in);
    }

    /// Brings the countdown up to this instant. At its end, what is held goes into the first tick.
    pub fn is_counting_down(self) -> bool {
        if self.countdown.is_on() {
            let state = self.state();
            let State { run, pace, count_in, .. } = &mut *state.borrow_mut();
            self.countdown.show(pace.ms_to_start(clock::now()));
            if let Some(count_in) = count_in.as_ref().filter(|_| !self.countdown.is_on()) {
                let inputs = run.game().releases().into_iter().chain((count_in.held)());
                inputs.for_each(|input| run.queue(run.ticks(), input));
            }
        }
        self.countdown.is_on()
    }
}
