//! Remembers what the search found at positions that it may reach again.

use crate::games::gomoku::board::Point;

/// 8 MB.
const SLOTS: usize = 1 << 20;
/// The bits of a slot that hold the top of the key.
const CHECK: u64 = u64::MAX << 36;

#[derive(Clone, Copy)]
pub struct Finding {
    pub score: i32,
    pub depth: i32,
    pub best: Point,
    /// Whether the true score is at least `score`, and whether it is at most that.
    pub at_least: bool,
    pub at_most: bool,
}

pub struct Transpositions(Vec<u64>);

impl Transpositions {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    pub fn find(&self, key: u64) -> Option<Finding> {
        let slot = self.0[key as usize % SLOTS];
        (slot != 0 && (slot ^ key) & CHECK == 0).then_some(Finding {
            score: i32::from(slot as i16),
            best: Point((slot >> 16) as u8),
            depth: (slot >> 24) as i32 & 1023,
            at_least: slot >> 34 & 1 == 1,
            at_most: slot >> 35 & 1 == 1,
        })
    }

    pub fn keep(&mut self, key: u64, finding: Finding) {
        self.0[key as usize % SLOTS] = key & CHECK
            | u64::from(finding.score as u16)
            | u64::from(finding.best.0) << 16
            | (finding.depth.clamp(0, 1023) as u64) << 24
            | u64::from(finding.at_least) << 34
            | u64::from(finding.at_most) << 35;
    }
}
