//! One game's records: exact totals, top tens, recent results and every daily, in bounded space.
//!
//! Nothing here takes a result back. Top tens and high-water marks only ever improve, and each browser
//! profile counts its games in a `Book` of its own, so two copies merge by taking the later revision
//! of each book. `docs/formats.md` describes the stored form.

mod book;
mod dailies;
mod devices;
mod measured;
mod merge;
mod mode;
pub mod months;
pub(super) mod numbers;
mod packed;
#[cfg(test)]
mod tests;
mod totals;
mod trim;

use book::Book;
pub use book::Played;
pub use dailies::{DailyResult, day_streaks};
pub use measured::Measured;
use mode::Mode;
pub use mode::{CUSTOM_MODE, OTHER_MODES, Ranked};
pub use totals::Totals;

use crate::play::{Counts, Day, Outcome, Ranking};

/// Games in any further mode are counted together, under `OTHER_MODES`.
const MOST_MODES_OPENED: usize = 500;
const KNOWN_DEALS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Only ever added to, so that a book can name one by its place.
    modes: Vec<Mode>,
    /// The one played in most recently comes last.
    books: Vec<Book>,
    /// In order of date.
    dailies: Vec<DailyResult>,
    /// The dates on which the game was played, in order.
    days: Vec<Day>,
    /// Fingerprints of the latest deals on which the player had help, or saw the answer.
    known_deals: Vec<u32>,
    /// Oldest first.
    measured: Vec<Measured>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The game can go on, even if it has been won.
    Open,
    GivenUp,
    Over,
}

/// Where one try at a game has got to.
#[derive(Clone, Debug)]
pub struct Report {
    pub outcome: Outcome,
    pub ranking: Ranking,
    pub stage: Stage,
    /// Tells this try, on this device, from other tries at the same game.
    pub run: u32,
    /// Whether the game had ended before, and so has been counted even if only a sum remembers it.
    pub is_repeat: bool,
    /// The time that earlier tries took.
    pub earlier_ms: u32,
    /// Empty unless the game has measures.
    pub counts: Counts,
    pub epoch_ms: u64,
}

impl Records {
    /// `device` names this browser profile. Adding a report again changes nothing.
    pub fn add(&mut self, report: &Report, device: u32) {
        let Report { outcome, ranking, .. } = report;
        self.mark_day(outcome.day);
        if let Some(date) = outcome.daily {
            if self.finished_daily(date).is_none() {
                self.put_daily(DailyResult::of(outcome, date));
            } else if *ranking != Ranking::HighScore {
                // A puzzle whose answer is known proves nothing. Another run at a score still does.
                return;
            }
        }
        let has_room = self.modes.len() < MOST_MODES_OPENED || self.place_of_mode(&outcome.mode).is_some();
        let mode = self.open_mode(if has_room { &outcome.mode } else { OTHER_MODES });
        let played = Played::of(report, mode);
        if let Some(value) = played.value.filter(|_| has_room) {
            let (id, run, day, is_final) = (outcome.id, report.run, outcome.day, report.stage == Stage::Over);
            let ranked = Ranked { id, run, value, day, is_final };
            self.modes[mode].offer(ranked, outcome.assisted, played.lower_is_better);
            if is_final && !report.counts.is_empty() {
                let (epoch_ms, assisted, counts) = (report.epoch_ms, outcome.assisted, report.counts.clone());
                self.keep_measured(Measured { epoch_ms, id, value, day, assisted, counts, mode });
            }
        }
        if !report.is_repeat || self.result(outcome.id).is_some() {
            self.enter(played, device);
        }
        self.trim();
    }

    /// Writes a game's line into this device's book, joined with the line that it already has in any.
    fn enter(&mut self, mut played: Played, device: u32) {
        if let Some((book, place)) = self.place_of_result(played.id) {
            let book = &mut self.books[book];
            let earlier = book.results[place];
            played = earlier.joined_with(played);
            if played == earlier {
                return;
            }
            if earlier.has_ended() && book.device == device {
                book.results[place] = played;
                book.revision = book.revision.saturating_add(1);
                return;
            }
            if earlier.has_ended() && place < book.settled {
                played.streak = totals::Streak::Unchanged;
            }
            book.take(place);
        }
        let mut book = match self.books.iter().rposition(|book| book.device == device) {
            Some(place) => self.books.remove(place),
            None => Book { device, first_id: played.id, ..Book::default() },
        };
        book.revision = book.revision.saturating_add(1);
        book.results.push(played);
        self.books.push(book);
    }

    /// Ranks an unassisted result that has been counted as played already.
    pub fn restore_best(&mut self, outcome: &Outcome, value: u32, lower_is_better: bool) {
        let (mode, id, day) = (self.open_mode(&outcome.mode), outcome.id, outcome.day);
        self.modes[mode].offer(Ranked { id, run: id, value, day, is_final: false }, false, lower_is_better);
    }

    pub fn knows_deal(&self, fingerprint: u32) -> bool {
        self.known_deals.contains(&fingerprint)
    }

    pub fn learn_deal(&mut self, fingerprint: u32) {
        if !self.knows_deal(fingerprint) {
            self.known_deals.push(fingerprint);
            self.known_deals.drain(..self.known_deals.len().saturating_sub(KNOWN_DEALS));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// The best unassisted value of a mode.
    pub fn best(&self, mode: &str) -> Option<u32> {
        Some(self.top(mode, false).first()?.value)
    }

    /// As `best`, without what one try has scored so far.
    pub(super) fn best_apart_from(&self, mode: &str, run: u32) -> Option<u32> {
        Some(self.top(mode, false).iter().find(|ranked| ranked.run != run)?.value)
    }

    /// The ten best results of a mode, best first. Of two that tie, the earlier stands higher.
    pub fn top(&self, mode: &str, assisted: bool) -> &[Ranked] {
        self.place_of_mode(mode).map_or(&[], |place| &self.modes[place].tops[usize::from(assisted)])
    }

    /// Where a result stands in its top ten, from 1. Assisted results stand among themselves, and a run
    /// that only equals another try at its game has no place of its own.
    pub fn rank(&self, outcome: &Outcome, run: u32, ranking: Ranking) -> Option<u32> {
        let result = (outcome.id, run, outcome.value(ranking)?);
        let top = self.top(&outcome.mode, outcome.assisted);
        Some(1 + top.iter().position(|ranked| (ranked.id, ranked.run, ranked.value) == result)? as u32)
    }

    /// The latest games of a mode, oldest first.
    pub fn recent(&self, mode: &str) -> Vec<&Played> {
        let mode = self.place_of_mode(mode);
        let mut recent: Vec<&Played> = self.results().filter(|played| Some(played.mode) == mode).collect();
        recent.drain(..recent.len().saturating_sub(trim::RECENT_PER_MODE));
        recent
    }

    /// The line of one game, while it is kept in full.
    pub fn result(&self, id: u32) -> Option<&Played> {
        self.results().find(|played| played.id == id)
    }

    /// The mode of each recent game, the latest first.
    pub fn modes_by_last_play(&self) -> impl Iterator<Item = &str> {
        self.results().rev().map(|played| self.modes[played.mode].name.as_str())
    }

    /// Every mode that has been played.
    pub fn modes(&self) -> Vec<&str> {
        self.modes.iter().map(|mode| mode.name.as_str()).collect()
    }

    /// Over every game of a mode, its dailies included. A streak is of unassisted wins in a row.
    pub fn totals(&self, mode: &str) -> Totals {
        self.place_of_mode(mode).map_or_else(Totals::default, |place| self.totals_by_mode()[place])
    }

    /// The sums over all modes, without streaks.
    pub fn overall(&self) -> Totals {
        let mut overall = Totals::default();
        self.totals_by_mode().iter().for_each(|totals| overall.add_sums(totals));
        overall
    }

    /// The dates on which the game was played, in order.
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    fn totals_by_mode(&self) -> Vec<Totals> {
        let mut all = vec![Totals::default(); self.modes.len()];
        self.books.iter().for_each(|book| book.count_into(&mut all));
        for (totals, mode) in all.iter_mut().zip(&self.modes) {
            totals.won = totals.won.max(mode.most_won);
            totals.best_streak = totals.best_streak.max(mode.best_streak);
        }
        all
    }

    fn results(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.books.iter().flat_map(|book| &book.results)
    }

    fn place_of_result(&self, id: u32) -> Option<(usize, usize)> {
        let mut books = self.books.iter().enumerate();
        books.find_map(|(number, book)| Some((number, book.results.iter().position(|it| it.id == id)?)))
    }

    fn place_of_mode(&self, name: &str) -> Option<usize> {
        self.modes.iter().position(|mode| mode.name == name)
    }

    fn open_mode(&mut self, name: &str) -> usize {
        self.place_of_mode(name).unwrap_or_else(|| {
            self.modes.push(Mode { name: name.to_owned(), ..Mode::default() });
            self.modes.len() - 1
        })
    }
}
