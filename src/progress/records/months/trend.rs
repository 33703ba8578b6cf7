//! Whether a mode's latest results are better than those before, by more than luck would make them.

use std::cmp::Ordering;

use super::{Median, Noted, Summary};

/// A median is of this many results at most, and a trend compares two such stretches.
pub(super) const STRETCH: usize = 20;
/// With fewer in each stretch, not even a clean sweep stands out from luck.
pub(super) const SHORTEST_STRETCH: usize = 3;
/// The square of 1.645. Luck alone goes that many standard deviations one way once in twenty times.
const BEYOND_LUCK: f64 = 2.7;
const FEWEST_GAMES_APART: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drift {
    Better,
    Worse,
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub drift: Drift,
    /// Of how often a game is won.
    pub wins: Drift,
    /// Each has as many results as the other.
    pub earlier: Summary,
    pub later: Summary,
}

impl Trend {
    /// `games` are oldest first. `None` if too few have a result.
    pub(super) fn of(games: &[Noted], lower_is_better: bool) -> Option<Trend> {
        let length = (results(games).len() / 2).min(STRETCH);
        if length < SHORTEST_STRETCH {
            return None;
        }
        let (before, later) = split_off_latest(games, length);
        let earlier = split_off_latest(before, length).1;
        let drift = drift_of_results(&results(earlier), &results(later), lower_is_better);
        let (earlier, later) = (Summary::of(earlier), Summary::of(later));
        Some(Trend { drift, wins: drift_of_wins(&earlier, &later), earlier, later })
    }
}

pub(super) fn results(games: &[Noted]) -> Vec<u32> {
    games.iter().filter_map(Noted::result).collect()
}

/// The second part has the latest `count` results, and every game since the result before them.
pub(super) fn split_off_latest(games: &[Noted], count: usize) -> (&[Noted], &[Noted]) {
    let before = (0..games.len()).rev().filter(|&place| games[place].result().is_some()).nth(count);
    games.split_at(before.map_or(0, |place| place + 1))
}

/// The Mann–Whitney test, which sets every later result against every earlier one. The medians must agree with it.
fn drift_of_results(earlier: &[u32], later: &[u32], lower_is_better: bool) -> Drift {
    let rises = later.iter().flat_map(|later| earlier.iter().map(move |earlier| later.cmp(earlier) as i32));
    let (lead, length) = (rises.sum::<i32>(), later.len() as f64);
    let variance = length * length * (2.0 * length + 1.0) / 3.0;
    let rise = Median::of(later).cmp(&Median::of(earlier));
    if f64::from(lead * lead) < BEYOND_LUCK * variance || rise != lead.cmp(&0) {
        return Drift::Unclear;
    }
    Drift::of(rise, lower_is_better)
}

/// By how many games each stretch took for its wins, which has a negative binomial distribution.
fn drift_of_wins(earlier: &Summary, later: &Summary) -> Drift {
    let (before, after) = (earlier.unassisted(), later.unassisted());
    let (games, wins) = (f64::from(before + after), f64::from(earlier.results + later.results));
    let (apart, variance) = (after.abs_diff(before), (games - wins) * games / wins);
    if apart < FEWEST_GAMES_APART || f64::from(apart).powi(2) < BEYOND_LUCK * variance {
        return Drift::Unclear;
    }
    Drift::of(after.cmp(&before), true)
}

impl Drift {
    pub(super) fn of(rise: Ordering, lower_is_better: bool) -> Drift {
        match if lower_is_better { rise.reverse() } else { rise } {
            Ordering::Greater => Drift::Better,
            Ordering::Less => Drift::Worse,
            Ordering::Equal => Drift::Unclear,
        }
    }
}
