//! Noticing that games left the records unseen: before the months were kept, or under a release without them.

use super::{Month, Months};
use crate::progress::records::trim::RECENT_PER_MODE;
use crate::progress::records::{Played, Records};

impl Months {
    /// `places` has the place here of each of the records' modes.
    pub(super) fn note_gaps(&mut self, records: &Records, places: &[usize]) {
        for (number, book) in records.books.iter().enumerate() {
            for ledger in book.ledgers.iter().filter(|ledger| ledger.sums.played > 0) {
                let Some((next_book, next)) = line_after_dropped(records, number, ledger.mode) else {
                    continue;
                };
                let mode = places[ledger.mode];
                // If the line that follows those that were dropped has been noted, so have they.
                if self.place_of_game(next.id).is_err()
                    && self.place_of_closed(Month::of(next.day), mode).is_err()
                {
                    let until = if next_book == number { Some(next.day) } else { book.last_day() };
                    let missed = &mut self.modes[mode].missed_until;
                    *missed = (*missed).max(until.or(Some(next.day)));
                }
            }
        }
    }
}

/// The oldest line of a mode that is later than all that a book has dropped, with the place of its own book.
/// Unfinished lines before it can have been kept out of turn.
fn line_after_dropped(records: &Records, book: usize, mode: usize) -> Option<(usize, &Played)> {
    let mut lines = Vec::new();
    for (number, book) in records.books.iter().enumerate().skip(book) {
        lines.extend(book.results.iter().filter(|it| it.mode == mode).map(|it| (number, it)));
    }
    let first_recent = lines.len().saturating_sub(RECENT_PER_MODE);
    let first_ended = lines[..first_recent].iter().position(|(_, it)| it.has_ended());
    lines.get(first_ended.unwrap_or(first_recent)).copied()
}
