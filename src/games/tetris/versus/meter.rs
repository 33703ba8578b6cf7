//! The rows that are on their way to a field.

use std::collections::VecDeque;

use super::super::well::WIDTH;
use crate::play::{Rng, TICKS_PER_SECOND};

/// How long rows wait before they can rise, so that there is time to answer them.
pub(super) const WARNING: u32 = TICKS_PER_SECOND / 2;

/// The rows of one attack, which share their hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Batch {
    pub rows: u32,
    pub hole: i32,
    due: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Meter {
    /// The oldest first.
    batches: VecDeque<Batch>,
    holes: Rng,
}

impl Meter {
    pub(super) fn new(holes: Rng) -> Meter {
        Meter { batches: VecDeque::new(), holes }
    }

    pub fn rows(&self) -> u32 {
        self.rows_due(u32::MAX)
    }

    /// Those whose warning is over at `tick`.
    pub fn rows_due(&self, tick: u32) -> u32 {
        self.batches.iter().filter(|batch| batch.due <= tick).map(|batch| batch.rows).sum()
    }

    pub(super) fn add(&mut self, rows: u32, tick: u32) {
        if rows > 0 {
            let hole = self.holes.between(0, WIDTH - 1);
            self.batches.push_back(Batch { rows, hole, due: tick + WARNING });
        }
    }

    /// Strikes out up to `rows`, the oldest first, and says how many that was.
    pub(super) fn cancel(&mut self, rows: u32) -> u32 {
        let mut cancelled = 0;
        while let Some(batch) = self.take(rows - cancelled, u32::MAX) {
            cancelled += batch.rows;
        }
        cancelled
    }

    /// Up to `most` rows of the oldest batch, if that is due at `tick`.
    pub(super) fn take(&mut self, most: u32, tick: u32) -> Option<Batch> {
        let oldest = self.batches.front_mut().filter(|batch| batch.due <= tick && most > 0)?;
        if oldest.rows <= most {
            return self.batches.pop_front();
        }
        oldest.rows -= most;
        Some(Batch { rows: most, ..*oldest })
    }
}
