//! Keeps the records bounded, by moving results that nothing shows any more into the sums.

use super::Records;

/// This many of a device's latest results can still be replaced as if they had never been.
const UNSETTLED: usize = 50;
/// Older games that were left in mid-play are kept too, as they may yet be finished.
const UNFINISHED: usize = 50;
pub(super) const RECENT_PER_MODE: usize = 20;
const MODES: usize = 64;

/// The mode that holds the sums of the least played ones, once there are too many.
pub const OTHER_MODES: &str = "*";

impl Records {
    pub(super) fn trim(&mut self) {
        self.settle();
        let unwanted = self.least_played_mode_over_limit();
        let keep = self.ids_to_keep(unwanted.as_deref());
        for book in &mut self.books {
            for place in (0..book.settled).rev() {
                if !keep.contains(&book.results[place].id) {
                    let played = book.take(place);
                    book.ledger(&played.mode).sums.count(played.status, played.count, played.ms);
                }
            }
            if let Some(place) = book.ledgers.iter().position(|it| Some(&it.mode) == unwanted.as_ref()) {
                let sums = book.ledgers.remove(place).sums;
                book.ledger(OTHER_MODES).sums.add_sums(&sums);
            }
        }
        if unwanted.is_some() {
            self.trim();
        }
    }

    fn settle(&mut self) {
        for (age, book) in self.books.iter_mut().rev().enumerate() {
            let unsettled = if age < 2 { UNSETTLED } else { 0 };
            while book.settled + unsettled < book.results.len() {
                let played = book.results[book.settled].clone();
                book.ledger(&played.mode).run.extend(played.status);
                book.settled += 1;
            }
        }
    }

    fn least_played_mode_over_limit(&self) -> Option<String> {
        let mut modes = self.modes();
        if modes.len() <= MODES {
            return None;
        }
        for book in &self.books {
            modes.retain(|&mode| book.results[book.settled..].iter().all(|played| played.mode != mode));
        }
        let spare = modes.into_iter().filter(|&mode| mode != OTHER_MODES);
        spare.min_by_key(|mode| self.totals(mode).played).map(str::to_owned)
    }

    fn ids_to_keep(&self, unwanted: Option<&str>) -> Vec<u32> {
        let left = self.results().rev().filter(|it| !it.status.is_over() && Some(&*it.mode) != unwanted);
        let mut keep: Vec<u32> = left.take(UNFINISHED).map(|played| played.id).collect();
        for mode in self.modes().into_iter().filter(|&mode| Some(mode) != unwanted) {
            for shown in [self.top(mode, false), self.top(mode, true), self.recent(mode)] {
                keep.extend(shown.iter().map(|played| played.id));
            }
        }
        keep
    }
}
