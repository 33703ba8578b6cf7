//! What the game in hand is up against: the player's other results in its mode.

use super::key::Key;
use super::records::{Played, Ranked, Totals};
use super::{Progress, mode_of, ranking_of};
use crate::play::{Day, Entry, Ranking, Setup};

/// Fewer results than this make no habit.
const FEWEST_FOR_USUAL: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The unassisted top ten, best first, without the game in hand.
    pub bests: Vec<Ranked>,
    /// The latest other games, oldest first.
    pub recent: Vec<Played>,
    /// Of the dailies, for a daily in a game that opens on it.
    pub totals: Totals,
}

impl Standing {
    pub fn best(&self) -> Option<u32> {
        Some(self.bests.first()?.value)
    }

    /// The middle one of the recent unassisted results.
    pub fn usual(&self) -> Option<u32> {
        let mut values = Vec::new();
        for value in self.recent.iter().filter(|played| !played.assisted).filter_map(|played| played.value) {
            // A sort would add its code to the download.
            values.insert(values.partition_point(|&other| other < value), value);
        }
        (values.len() >= FEWEST_FOR_USUAL).then(|| values[values.len() / 2])
    }

    /// How many of the bests would stand above a result. One that ties does, as it came first.
    pub fn above(&self, value: u32, ranking: Ranking) -> usize {
        let is_above = |other: u32| if ranking.is_by_score() { other >= value } else { other <= value };
        self.bests.iter().filter(|other| is_above(other.value)).count()
    }
}

impl Progress {
    /// For the game of this `Save::attempt`, which need not have been stored yet.
    pub fn standing(&mut self, entry: &'static Entry, setup: &Setup, attempt: u32, today: Day) -> Standing {
        let (records, mode) = (self.records(entry), mode_of(entry, setup));
        let head = self.store.head(&Key::game(entry, attempt));
        // Tries at one deal share a line, which then tells of an earlier one.
        let is_later_try = head.as_ref().is_some_and(|head| head.notes.has_ended && !head.over);
        let own = head.map(|head| head.outcome(entry));
        let run = attempt ^ self.known_device().unwrap_or_default();
        // What a game reached before it had help stays a result of its own.
        let is_own = |it: &Ranked| {
            own.as_ref()
                .filter(|own| !own.assisted && own.id == it.id)
                .is_some_and(|own| it.is_of_run(run) || own.value(ranking_of(entry, setup)) == Some(it.value))
        };
        let is_other = |played: &&Played| is_later_try || own.as_ref().is_none_or(|own| own.id != played.id);
        Standing {
            bests: records.top(&mode, false).iter().filter(|it| !is_own(it)).copied().collect(),
            recent: records.recent(&mode).into_iter().filter(is_other).copied().collect(),
            totals: match setup.day() {
                Some(_) if entry.opens_daily => records.daily_totals(today),
                _ => records.totals(&mode),
            },
        }
    }
}
