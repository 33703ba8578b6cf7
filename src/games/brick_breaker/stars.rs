//! What clearing a named wall earns, and the marks under which that is kept.

use super::levels::Level;
use crate::play::{Options, TICKS_PER_SECOND};

pub const MOST_STARS: u32 = 3;

/// How the wall in play is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The wait before a serve does not count.
    pub ticks: u32,
    pub has_lost_a_life: bool,
    score_before: u32,
}

impl Effort {
    pub fn starting_at(score: u32) -> Effort {
        Effort { score_before: score, ..Effort::default() }
    }

    /// The share of the wall's par time that is left, while three stars can still be had.
    pub fn par_left(self, level: &Level) -> Option<f64> {
        let par = level.par_seconds * TICKS_PER_SECOND;
        let left = par.checked_sub(self.ticks).filter(|_| !self.has_lost_a_life)?;
        Some(f64::from(left) / f64::from(par))
    }

    /// For a wall that has just been cleared, with the run at `score`.
    pub fn award(self, level: &Level, score: u32) -> Award {
        let stars = 1 + u32::from(!self.has_lost_a_life) + u32::from(self.par_left(level).is_some());
        Award { stars, score: score - self.score_before }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub stars: u32,
    /// Made on this wall alone.
    pub score: u32,
}

impl Award {
    /// The best that `marks` hold for the wall at `index` of `LEVELS`.
    pub fn kept(marks: &Options, index: usize) -> Award {
        let [stars, score] = mark_names(index).map(|name| marks.number(&name).unwrap_or(0));
        Award { stars: stars.min(MOST_STARS), score }
    }
}

/// The marks that a run's awards reach.
pub fn marks_of(awards: &[Option<Award>]) -> Vec<(String, u32)> {
    let earned = awards.iter().enumerate().filter_map(|(index, award)| Some((index, (*award)?)));
    earned.flat_map(|(index, award)| mark_names(index).into_iter().zip([award.stars, award.score])).collect()
}

fn mark_names(index: usize) -> [String; 2] {
    ["stars", "score"].map(|what| format!("{}.{what}", index + 1))
}
