//! What a mode has reached: its two top tens and its high-water marks. None of them can go down.

use crate::play::Day;

pub(super) const TOP: usize = 10;

/// The mode of pasted puzzles and of friends' words.
pub const CUSTOM_MODE: &str = "custom";
/// The mode that holds the sums of further modes, once there are too many.
pub const OTHER_MODES: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub id: u32,
    pub(super) run: u32,
    pub value: u32,
    pub day: Day,
    /// False for a score so far, which any better result of its game takes the place of.
    pub(super) is_final: bool,
}

impl Ranked {
    pub(crate) fn is_of_run(&self, run: u32) -> bool {
        self.run == run
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Mode {
    pub name: String,
    pub lower_is_better: bool,
    /// Unassisted, then assisted. Each has its best first.
    pub tops: [Vec<Ranked>; 2],
    /// The books can be put in another order by a merge, which could otherwise lower these.
    pub most_won: u32,
    pub best_streak: u32,
}

impl Mode {
    pub fn offer(&mut self, new: Ranked, assisted: bool, lower_is_better: bool) {
        if self.tops.iter().all(Vec::is_empty) {
            self.lower_is_better = lower_is_better;
        }
        let lower_is_better = self.lower_is_better;
        let beats = |one: &Ranked, other: &Ranked| {
            if one.value == other.value {
                one.day < other.day
            } else {
                (one.value < other.value) == lower_is_better
            }
        };
        let includes = |one: &Ranked, other: &Ranked| {
            one.id == other.id && (one.run == other.run || !other.is_final) && beats(one, other)
        };
        let top = &mut self.tops[usize::from(assisted)];
        if let Some(same) = top.iter_mut().find(|old| (old.id, old.value) == (new.id, new.value)) {
            same.is_final |= new.is_final;
        } else if !top.iter().any(|old| includes(old, &new)) {
            top.retain(|old| !includes(&new, old));
            top.insert(top.iter().position(|old| beats(&new, old)).unwrap_or(top.len()), new);
            top.truncate(TOP);
        }
    }

    pub fn merge(&mut self, other: &Mode) {
        for (assisted, top) in [false, true].into_iter().zip(&other.tops) {
            top.iter().for_each(|&ranked| self.offer(ranked, assisted, other.lower_is_better));
        }
        self.most_won = self.most_won.max(other.most_won);
        self.best_streak = self.best_streak.max(other.best_streak);
    }
}
