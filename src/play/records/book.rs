//! What one browser profile has played: some results in full, and the sums of the rest.

use super::Totals;
use super::totals::Run;
use crate::play::{Day, Outcome, Ranking, Status};

/// One game, as the records keep it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub id: u32,
    pub mode: String,
    pub day: Day,
    /// `Playing` for a game that was left.
    pub status: Status,
    pub assisted: bool,
    /// What it is ranked by, if it ranks.
    pub value: Option<u32>,
    pub lower_is_better: bool,
    pub count: u32,
    pub ms: u32,
}

impl Played {
    pub(super) fn of(outcome: &Outcome, ranking: Ranking) -> Played {
        let lower_is_better = ranking != Ranking::HighScore;
        Played {
            id: outcome.id,
            mode: outcome.mode.clone(),
            day: outcome.day,
            status: if outcome.status.is_over() { outcome.status } else { Status::Playing },
            assisted: outcome.assisted,
            // No points at all is nobody's best.
            value: outcome.value(ranking).filter(|&value| lower_is_better || value > 0),
            lower_is_better,
            count: outcome.count,
            ms: outcome.ms,
        }
    }

    pub(super) fn beats(&self, other: &Played) -> bool {
        if self.value == other.value {
            self.day < other.day
        } else {
            (self.value < other.value) == self.lower_is_better
        }
    }
}

/// One mode's share of what a book no longer holds in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ledger {
    pub mode: String,
    /// Of the results that were dropped. Its streaks are not used.
    pub sums: Totals,
    /// Of the results that are settled, dropped or not.
    pub run: Run,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Book {
    pub device: u32,
    /// Tells apart two books of one device, as when its records were lost and begun again.
    pub first_id: u32,
    /// How many results the device has written.
    pub revision: u32,
    /// In the order of play.
    pub results: Vec<Played>,
    /// How many of the results, from the first, are already part of a ledger's `run`.
    pub settled: usize,
    pub ledgers: Vec<Ledger>,
}

impl Book {
    pub fn is_copy_of(&self, other: &Book) -> bool {
        (self.device, self.first_id) == (other.device, other.first_id)
    }

    pub fn last_day(&self) -> Option<Day> {
        self.results.last().map(|played| played.day)
    }

    pub fn take(&mut self, place: usize) -> Played {
        self.settled -= usize::from(place < self.settled);
        self.results.remove(place)
    }

    pub fn forget(&mut self, id: u32) {
        if let Some(place) = self.results.iter().position(|played| played.id == id) {
            self.take(place);
        }
    }

    /// A game that moved between devices in mid-play stays only in the book where it got further.
    pub fn share_out(&mut self, other: &mut Book) {
        let progress = |played: &Played| (played.status.is_over(), played.ms);
        for place in (0..other.results.len()).rev() {
            let theirs = &other.results[place];
            match self.results.iter().position(|ours| ours.id == theirs.id) {
                Some(ours) if progress(&self.results[ours]) < progress(theirs) => drop(self.take(ours)),
                Some(_) => drop(other.take(place)),
                None => {}
            }
        }
    }

    pub fn ledger(&mut self, mode: &str) -> &mut Ledger {
        let place = self.ledgers.iter().position(|ledger| ledger.mode == mode).unwrap_or_else(|| {
            self.ledgers.push(Ledger { mode: mode.to_owned(), ..Ledger::default() });
            self.ledgers.len() - 1
        });
        &mut self.ledgers[place]
    }

    /// Adds this book's games of a mode, as if played after those that are in `totals`.
    pub fn count_into(&self, totals: &mut Totals, mode: &str) {
        let mut run = Run::default();
        if let Some(ledger) = self.ledgers.iter().find(|ledger| ledger.mode == mode) {
            totals.add_sums(&ledger.sums);
            run = ledger.run;
        }
        for (place, played) in self.results.iter().enumerate().filter(|(_, played)| played.mode == mode) {
            totals.count(played.status, played.count, played.ms);
            if place >= self.settled {
                run.extend(played.status);
            }
        }
        totals.extend_streaks(run);
    }
}
