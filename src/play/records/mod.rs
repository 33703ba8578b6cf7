//! One game's records: exact totals, top tens, recent results and every daily, in bounded space.
//!
//! Each browser profile writes only its own `Book`, so two copies merge by taking the later
//! revision of each book. `docs/formats.md` describes the stored form.

mod book;
mod dailies;
mod packed;
#[cfg(test)]
mod tests;
mod totals;
mod trim;

use book::Book;
pub use book::Played;
pub use dailies::{DailyResult, day_streaks};
pub use totals::Totals;
pub use trim::OTHER_MODES;

use super::{Day, Outcome, Ranking};

pub const TOP: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The one played in most recently comes last.
    books: Vec<Book>,
    /// In order of date.
    dailies: Vec<DailyResult>,
    /// The dates on which the game was played, in order.
    days: Vec<Day>,
}

/// Where a result stands among those of its mode. Assisted results stand among themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub new_best: bool,
    /// From 1, if it is in the top ten.
    pub rank: Option<u32>,
}

impl Records {
    /// Counts a result, in place of an earlier one of the same id. `device` names this browser profile.
    pub fn add(&mut self, outcome: &Outcome, ranking: Ranking, device: u32) -> Standing {
        self.mark_day(outcome.day);
        if let Some(date) = outcome.daily {
            if !self.daily(date).is_some_and(|daily| daily.status.is_over()) {
                self.put_daily(DailyResult::of(outcome, date));
            } else if ranking != Ranking::HighScore {
                // A puzzle whose answer is known proves nothing. Another run at a score still does.
                return Standing::default();
            }
        }
        for book in &mut self.books {
            book.forget(outcome.id);
        }
        let mut book = match self.books.iter().rposition(|book| book.device == device) {
            Some(place) => self.books.remove(place),
            None => Book { device, first_id: outcome.id, ..Book::default() },
        };
        book.revision = book.revision.saturating_add(1);
        book.results.push(Played::of(outcome, ranking));
        self.books.push(book);
        self.trim();

        let top = self.top(&outcome.mode, outcome.assisted);
        let place = top.iter().position(|played| played.id == outcome.id);
        Standing { new_best: place == Some(0), rank: place.map(|place| place as u32 + 1) }
    }

    /// Takes in another copy. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Records) {
        let was_empty = self.books.is_empty();
        for theirs in &other.books {
            if let Some(place) = self.books.iter().position(|ours| ours.is_copy_of(theirs)) {
                if self.books[place].revision >= theirs.revision {
                    continue;
                }
                self.books.remove(place);
            }
            let mut theirs = theirs.clone();
            for ours in &mut self.books {
                ours.share_out(&mut theirs);
            }
            let later = self.books.iter().position(|ours| !was_empty && ours.last_day() > theirs.last_day());
            self.books.insert(later.unwrap_or(self.books.len()), theirs);
        }
        self.trim();
        self.merge_calendar(other);
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// The best unassisted value of a mode.
    pub fn best(&self, mode: &str) -> Option<u32> {
        self.top(mode, false).first()?.value
    }

    /// The ten best results of a mode, best first. Of two that tie, the earlier stands higher.
    pub fn top(&self, mode: &str, assisted: bool) -> Vec<&Played> {
        let mut top: Vec<&Played> = Vec::new();
        for played in self.results() {
            if played.value.is_some() && played.assisted == assisted && played.mode == mode {
                let place = top.iter().position(|other| played.beats(other));
                top.insert(place.unwrap_or(top.len()), played);
                top.truncate(TOP);
            }
        }
        top
    }

    /// The latest results of a mode, oldest first.
    pub fn recent(&self, mode: &str) -> Vec<&Played> {
        let mut recent: Vec<&Played> = self.results().filter(|played| played.mode == mode).collect();
        recent.drain(..recent.len().saturating_sub(trim::RECENT_PER_MODE));
        recent
    }

    /// The result of one game, while it is kept in full.
    pub fn result(&self, id: u32) -> Option<&Played> {
        self.results().find(|played| played.id == id)
    }

    pub fn last_mode(&self) -> Option<&str> {
        Some(&self.results().next_back()?.mode)
    }

    /// Every mode that has been played.
    pub fn modes(&self) -> Vec<&str> {
        let mut modes = Vec::new();
        for book in &self.books {
            let counted = book.ledgers.iter().map(|ledger| ledger.mode.as_str());
            for mode in counted.chain(book.results.iter().map(|played| played.mode.as_str())) {
                if !modes.contains(&mode) {
                    modes.push(mode);
                }
            }
        }
        modes
    }

    /// Over every game of a mode, its dailies included. A streak is of wins in a row.
    pub fn totals(&self, mode: &str) -> Totals {
        let mut totals = Totals::default();
        for book in &self.books {
            book.count_into(&mut totals, mode);
        }
        totals
    }

    /// The sums over all modes, without streaks.
    pub fn overall(&self) -> Totals {
        let mut overall = Totals::default();
        for mode in self.modes() {
            overall.add_sums(&self.totals(mode));
        }
        overall
    }

    /// The dates on which the game was played, in order.
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    fn results(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.books.iter().flat_map(|book| &book.results)
    }
}
