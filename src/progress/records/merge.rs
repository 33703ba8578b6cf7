//! Taking in another copy of the records.

use super::book::Book;
use super::{KNOWN_DEALS, Measured, Records};
use crate::play::Status;

// Far above what play leaves, and low enough that a made-up file cannot hang the page.
pub(super) const MOST_MODES: usize = 1000;
const MOST_BOOKS: usize = 200;
const MOST_LEDGERS: usize = 10_000;
const MOST_RESULTS: usize = 20_000;
const MOST_MEASURED: usize = 21_000;
const MOST_DAYS: usize = 40_000;

impl Records {
    /// What there is too much of, if play cannot have made these records.
    pub fn excess(&self) -> Option<&'static str> {
        [
            (self.modes.len() > MOST_MODES, "modes"),
            (self.books.len() > MOST_BOOKS, "devices"),
            (self.books.iter().map(|book| book.ledgers.len()).sum::<usize>() > MOST_LEDGERS, "totals"),
            (self.results().count() > MOST_RESULTS, "results"),
            (self.measured.len() > MOST_MEASURED, "measured results"),
            (self.days.len().max(self.dailies.len()) > MOST_DAYS, "days"),
        ]
        .into_iter()
        .find_map(|(is_over, what)| is_over.then_some(what))
    }

    /// Doing so again changes nothing.
    pub fn merge(&mut self, other: &Records) {
        let places: Vec<usize> = other.modes.iter().map(|mode| self.open_mode(&mode.name)).collect();
        for (mode, &place) in other.modes.iter().zip(&places) {
            self.modes[place].merge(mode);
        }
        let was_empty = self.books.is_empty();
        for theirs in &other.books {
            let mut theirs = theirs.clone();
            theirs.results.iter_mut().for_each(|played| played.mode = places[played.mode]);
            theirs.ledgers.iter_mut().for_each(|ledger| ledger.mode = places[ledger.mode]);
            if let Some(place) = self.books.iter().position(|ours| ours.name() == theirs.name()) {
                if self.books[place].revision >= theirs.revision {
                    continue;
                }
                keep_wins(&self.books.remove(place), &mut theirs);
            }
            let later = self.books.iter().position(|ours| !was_empty && ours.last_day() > theirs.last_day());
            self.books.insert(later.unwrap_or(self.books.len()), theirs);
        }
        self.count_each_game_once();
        for theirs in &other.measured {
            self.keep_measured(Measured { mode: places[theirs.mode], ..theirs.clone() });
        }
        self.trim();
        self.merge_calendar(other);
        for &deal in other.known_deals.iter().take(KNOWN_DEALS) {
            if self.known_deals.len() < KNOWN_DEALS {
                self.learn_deal(deal);
            }
        }
    }

    /// A game that was played on two devices stays only in the book where it got further.
    fn count_each_game_once(&mut self) {
        let mut lines = Vec::new();
        for (number, book) in self.books.iter().enumerate() {
            for (place, played) in book.results.iter().enumerate() {
                lines.push((played.id, (played.reach(), played.ms, book.name()), (number, place)));
            }
        }
        lines.sort_unstable();
        let mut lesser: Vec<_> =
            lines.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[0].2).collect();
        lesser.sort_unstable();
        for (book, place) in lesser.into_iter().rev() {
            self.books[book].take(place);
        }
    }
}

/// Version 1 writes over a win when play goes on from it.
fn keep_wins(earlier: &Book, later: &mut Book) {
    for played in later.results.iter_mut().filter(|played| played.status != Status::Won) {
        if let Some(win) = earlier.results.iter().find(|it| it.id == played.id && it.status == Status::Won) {
            *played = *win;
        }
    }
}
