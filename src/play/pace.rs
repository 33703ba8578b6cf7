//! Turns the time on a wall clock into ticks, the same at any frame rate.

use super::TICKS_PER_SECOND;

/// After a longer gap between frames, the game goes on from where it was instead of leaping ahead.
const LONGEST_FRAME_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The wall time at which the game stood at `from_tick`.
    from_ms: f64,
    from_tick: u32,
    last_frame_ms: f64,
    speed: f64,
}

impl Pace {
    pub fn starting(now: f64, tick: u32, speed: f64) -> Pace {
        Pace { from_ms: now, from_tick: tick, last_frame_ms: now, speed }
    }

    /// The same, but standing still for its first `ms`.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn after(self, ms: f64) -> Pace {
        Pace { from_ms: self.from_ms + ms, ..self }
    }

    /// How much longer it stands still.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn ms_to_start(&self, now: f64) -> f64 {
        (self.from_ms - now.min(self.last_frame_ms + LONGEST_FRAME_MS)).max(0.0)
    }

    /// The tick that is under way at `now`, which is the one that an input belongs to.
    pub fn tick_at(&self, now: f64) -> u32 {
        self.ticks_at(now) as u32
    }

    /// Notes a frame. Gives the number of whole ticks that are due, and how far the next one is.
    pub fn frame(&mut self, now: f64) -> (u32, f64) {
        self.from_ms += (now - self.last_frame_ms - LONGEST_FRAME_MS).max(0.0);
        self.last_frame_ms = now;
        let ticks = self.ticks_at(now);
        (ticks as u32, ticks.fract())
    }

    fn ticks_at(&self, now: f64) -> f64 {
        let ms = (now.min(self.last_frame_ms + LONGEST_FRAME_MS) - self.from_ms).max(0.0);
        f64::from(self.from_tick) + ms * self.speed * f64::from(TICKS_PER_SECOND) / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_lands_on_the_same_tick_at_any_frame_rate() {
        for rate in [30, 60, 144] {
            let mut pace = Pace::starting(500.0, 0, 1.0);
            let mut frames =
                (1..).map(|frame| 500.0 + f64::from(frame) * 1000.0 / f64::from(rate)).peekable();
            for (at, tick) in [(510.0, 1), (1234.0, 88), (9001.0, 1020)] {
                while let Some(now) = frames.next_if(|now| *now < at) {
                    assert!(pace.frame(now).0 <= tick);
                }
                assert_eq!(pace.tick_at(at), tick, "{rate} frames a second");
            }
        }
    }

    #[test]
    fn no_tick_passes_in_a_wait_and_no_long_frame_skips_it() {
        let mut pace = Pace::starting(1000.0, 7, 1.0).after(500.0);
        assert_eq!((pace.frame(1100.0).0, pace.ms_to_start(1100.0)), (7, 400.0));
        assert_eq!((pace.ms_to_start(9000.0), pace.frame(9000.0).0), (150.0, 7));
        assert_eq!((pace.frame(9250.0).0, pace.ms_to_start(9250.0)), (19, 0.0));
    }

    #[test]
    fn a_long_frame_counts_as_a_quarter_of_a_second() {
        let mut pace = Pace::starting(0.0, 100, 1.0);
        assert_eq!(pace.tick_at(60_000.0), 130);
        assert_eq!(pace.frame(60_000.0).0, 130);
        assert_eq!(pace.frame(60_100.0).0, 142);
    }
}
