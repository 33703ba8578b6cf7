//! What one browser profile has played: a line for each recent game, and the sums of the rest.

use super::totals::{Sequence, Streak};
use super::{Report, Stage, Totals};
use crate::play::{Day, Status};

/// One game, however many tries it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub id: u32,
    /// A place in `Records::modes`.
    pub(super) mode: usize,
    pub day: Day,
    /// `Playing` for a game that was left.
    pub status: Status,
    pub assisted: bool,
    /// What it is ranked by, if it ranks.
    pub value: Option<u32>,
    pub(super) lower_is_better: bool,
    pub count: u32,
    pub ms: u32,
    pub(super) streak: Streak,
}

impl Played {
    pub(super) fn of(Report { outcome, ranking, stage, earlier_ms, .. }: &Report, mode: usize) -> Played {
        let lower_is_better = !ranking.is_by_score();
        Played {
            id: outcome.id,
            mode,
            day: outcome.day,
            status: if outcome.status.is_over() { outcome.status } else { Status::Playing },
            assisted: outcome.assisted,
            // No points at all is nobody's best.
            value: outcome.value(*ranking).filter(|&value| lower_is_better || value > 0),
            lower_is_better,
            count: outcome.count,
            ms: outcome.ms.saturating_add(*earlier_ms),
            streak: match (outcome.status, stage) {
                (Status::Won, _) if !outcome.assisted => Streak::Extended,
                (Status::Won, _) | (_, Stage::Open) => Streak::Unchanged,
                _ => Streak::Broken,
            },
        }
    }

    pub fn has_ended(&self) -> bool {
        self.status.is_over()
    }

    /// How far the game got. A game's line is only ever replaced by one that got as far.
    pub(super) fn reach(&self) -> (bool, bool, bool, Option<u32>) {
        let merit = self.value.map(|value| if self.lower_is_better { !value } else { value });
        (self.status == Status::Won, self.has_ended(), self.has_ended() && !self.assisted, merit)
    }

    pub(super) fn joined_with(self, later: Played) -> Played {
        let further = if later.reach() > self.reach() { later } else { self };
        let streak = if self.has_ended() { self.streak } else { later.streak };
        Played { streak, ms: self.ms.max(later.ms), ..further }
    }
}

/// One mode's share of what a book no longer holds in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ledger {
    pub mode: usize,
    /// Of the results that were dropped. Its streaks are not used.
    pub sums: Totals,
    /// Of the results that are settled, dropped or not.
    pub sequence: Sequence,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Book {
    pub device: u32,
    /// Tells apart two books of one device, as when its records were lost and begun again.
    pub first_id: u32,
    /// How many times the device has written to it.
    pub revision: u32,
    /// In the order of play.
    pub results: Vec<Played>,
    /// How many of the results, from the first, are already part of a ledger's `sequence`.
    pub settled: usize,
    pub ledgers: Vec<Ledger>,
}

impl Book {
    pub fn name(&self) -> (u32, u32) {
        (self.device, self.first_id)
    }

    pub fn last_day(&self) -> Option<Day> {
        self.results.last().map(|played| played.day)
    }

    pub fn take(&mut self, place: usize) -> Played {
        self.settled -= usize::from(place < self.settled);
        self.results.remove(place)
    }

    pub fn ledger(&mut self, mode: usize) -> &mut Ledger {
        let place = self.ledgers.iter().position(|ledger| ledger.mode == mode).unwrap_or_else(|| {
            self.ledgers.push(Ledger { mode, ..Ledger::default() });
            self.ledgers.len() - 1
        });
        &mut self.ledgers[place]
    }

    /// Adds this book's games to each mode's totals, as if played after those that are in them.
    pub fn count_into(&self, by_mode: &mut [Totals]) {
        let mut sequences = vec![Sequence::default(); by_mode.len()];
        for ledger in &self.ledgers {
            by_mode[ledger.mode].add_sums(&ledger.sums);
            sequences[ledger.mode] = ledger.sequence;
        }
        for (place, played) in self.results.iter().enumerate() {
            by_mode[played.mode].count(played.status, played.count, played.ms);
            if place >= self.settled {
                sequences[played.mode].extend(played.streak);
            }
        }
        by_mode.iter_mut().zip(sequences).for_each(|(totals, sequence)| totals.extend_streaks(sequence));
    }
}
