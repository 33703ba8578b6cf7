//! A run that is being watched, which can be wound to any tick.

use super::run::Mark;
use super::{Run, TICKS_PER_SECOND, TickGame};

const MOST_MARKS: u32 = 64;
const LEAST_STRIDE: u32 = 5 * TICKS_PER_SECOND;

/// It marks the game at even strides as it first passes them, so that winding back plays one stride at most.
pub(crate) struct Recording<G: TickGame> {
    pub length: u32,
    /// At its first tick, with all inputs to come.
    start: Run<G>,
    marks: Vec<Mark<G>>,
}

impl<G: TickGame> Recording<G> {
    pub fn new(start: Run<G>, length: u32) -> Self {
        Recording { length, start, marks: Vec::new() }
    }

    pub fn at(&mut self, tick: u32) -> Run<G> {
        let (tick, stride) = (tick.min(self.length), LEAST_STRIDE.max(self.length / MOST_MARKS));
        let (mut run, passed) = (self.start.clone(), (tick / stride) as usize);
        if let Some(mark) = self.marks.iter().take(passed).next_back() {
            run.jump_to(mark);
        }
        while self.marks.len() < passed {
            run.skip_to(run.ticks() + stride);
            self.marks.push(run.mark());
        }
        run.skip_to(tick);
        run
    }
}
