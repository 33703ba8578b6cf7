//! A rival's run, played again beside the player's. It shares nothing with the player's game but the tick.

mod standings;
mod steward;

pub(crate) use standings::{Headway, Runner, Standings};
pub(crate) use steward::Steward;

use super::{Run, TICKS_PER_SECOND, TickGame};

const FADE_TICKS: u32 = TICKS_PER_SECOND / 2;

pub(crate) struct Ghost<G: TickGame> {
    /// At its first tick, with all inputs to come.
    start: Run<G>,
    now: Run<G>,
    end: Run<G>,
    /// The player's, which goes on after the ghost's last.
    tick: u32,
}

impl<G: TickGame> Ghost<G> {
    /// `None` unless `start` plays for `length` ticks.
    pub fn new(start: Run<G>, length: u32) -> Option<Self> {
        let end = start.clone().played_to(length).ok()?;
        Some(Ghost { now: start.clone(), start, end, tick: 0 })
    }

    /// Goes to the player's tick, which is an earlier one after a restart or a rewind.
    pub fn keep_up(&mut self, tick: u32) {
        if tick < self.now.ticks() {
            self.now = self.start.clone();
        }
        self.now.skip_to(tick.min(self.end.ticks()));
        self.tick = tick;
    }

    pub fn game(&self) -> &G {
        self.now.game()
    }

    /// The game as its run will leave it.
    pub fn last(&self) -> &G {
        self.end.game()
    }

    /// A run that was left before its game was over ends there.
    pub fn has_ended(&self) -> bool {
        self.now.ticks() == self.end.ticks()
    }

    /// 1 while it runs, and down to 0 soon after.
    pub fn presence(&self) -> f64 {
        let since_end = self.tick.saturating_sub(self.end.ticks());
        f64::from(FADE_TICKS.saturating_sub(since_end)) / f64::from(FADE_TICKS)
    }

    /// Once the player's run has ended, it is the ghost's end that they are up against.
    pub fn against(&self, own: &Run<G>, headway: &dyn Fn(&G) -> Headway) -> Standings {
        let runner = |run: &Run<G>, has_ended: bool| Runner {
            headway: headway(run.game()),
            score: run.game().score(),
            end: has_ended.then(|| (run.status(), run.elapsed_ms())),
        };
        let is_over = own.status().is_over();
        Standings {
            own: runner(own, is_over),
            ghost: if is_over { runner(&self.end, true) } else { runner(&self.now, self.has_ended()) },
            ghost_reaches: headway(self.last()).made,
            seconds: own.ticks() / TICKS_PER_SECOND,
        }
    }
}
