//! What some games come to.

use super::Noted;

/// Twice its value, as the median of an even number of results can end in a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Median(pub(super) u64);

impl Median {
    pub fn of(values: &[u32]) -> Option<Median> {
        let mut values = values.to_vec();
        values.sort_unstable();
        let middle = [values.len().checked_sub(1)? / 2, values.len() / 2];
        Some(Median(middle.into_iter().map(|place| u64::from(values[place])).sum()))
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / 2.0
    }
}

/// Of two, the one of more games is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Summary {
    /// Those that ended or were given up.
    pub games: u32,
    pub assisted: u32,
    /// How many the median is of: the unassisted games for points, or else the unassisted wins.
    pub results: u32,
    pub median: Option<Median>,
}

impl Summary {
    pub(super) fn of(games: &[Noted]) -> Summary {
        let counted = || games.iter().filter(|game| game.counts());
        let results: Vec<u32> = games.iter().filter_map(Noted::result).collect();
        Summary {
            games: counted().count() as u32,
            assisted: counted().filter(|game| game.assisted).count() as u32,
            results: results.len() as u32,
            median: Median::of(&results),
        }
    }

    pub fn unassisted(&self) -> u32 {
        self.games.saturating_sub(self.assisted)
    }

    /// The unassisted games that have no result, as they were not won.
    pub fn not_won(&self) -> u32 {
        self.unassisted().saturating_sub(self.results)
    }
}
