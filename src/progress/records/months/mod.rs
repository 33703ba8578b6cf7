//! One game's results month by month: each game of the latest months, and a summary of those before.
//!
//! The records keep only a mode's latest lines, so these are copied here before they go. Games merge by
//! their ids, and of two summaries the fuller stands, so nothing counts twice.

mod gaps;
mod headway;
mod month;
mod packed;
mod summary;
#[cfg(test)]
mod tests;
mod trend;
mod words;

use std::cmp::Reverse;

pub use headway::{Basis, Headway, MonthFigures, ranking_of_mode};
pub use month::Month;
pub use summary::{Median, Summary};
pub use trend::Drift;
pub use words::games_by_month;

use super::totals::Streak;
use super::{Played, Records};
use crate::play::{Day, Status};

/// Of the months in which the game was played, this many keep each game, and this many their summaries.
const OPEN_MONTHS: usize = 6;
const KEPT_MONTHS: usize = 24;
/// For one mode. The earliest make way.
const MOST_IN_A_MONTH: usize = 1000;
/// Past these, the oldest months are summed up, or forgotten, before their time.
const MOST_GAMES: usize = 5000;
const MOST_SUMMARIES: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Months {
    /// Only ever added to, so that a game can name one by its place.
    modes: Vec<Mode>,
    /// In order of id.
    games: Vec<Noted>,
    /// The latest month first.
    closed: Vec<Closed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Mode {
    name: String,
    /// Games up to this date may have left the records before they could be noted.
    missed_until: Option<Day>,
}

/// As much of a game's line as a median needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Noted {
    id: u32,
    mode: usize,
    day: Day,
    /// Orders the games of one day.
    turn: u32,
    status: Status,
    is_given_up: bool,
    assisted: bool,
    lower_is_better: bool,
    value: Option<u32>,
}

/// How it ended, its value, whether it was given up, and how early it was noted.
type Standing = ([bool; 3], Option<u32>, bool, Reverse<(Day, u32)>);

/// A month of one mode, whose games are no longer kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Closed {
    month: Month,
    mode: usize,
    summary: Summary,
}

impl Noted {
    fn of(played: &Played, mode: usize, turn: u32) -> Noted {
        let Played { id, day, status, assisted, lower_is_better, value, .. } = *played;
        let is_given_up = !played.has_ended() && played.streak == Streak::Broken;
        Noted { id, mode, day, turn, status, is_given_up, assisted, lower_is_better, value }
    }

    /// A score so far says nothing of how well a game went.
    fn counts(&self) -> bool {
        self.status.is_over() || self.is_given_up
    }

    /// What it adds to a median. No points at all is nobody's best, but it is a result.
    fn result(&self) -> Option<u32> {
        self.value.or((!self.lower_is_better).then_some(0)).filter(|_| self.counts() && !self.assisted)
    }

    /// Of two copies of a game the greater stands: as in the records, the one that got further.
    fn standing(&self) -> Standing {
        let has_ended = self.status.is_over();
        let merit = self.value.map(|value| if self.lower_is_better { !value } else { value });
        let ending = [self.status == Status::Won, has_ended, has_ended && !self.assisted];
        (ending, merit, self.is_given_up, Reverse((self.day, self.turn)))
    }
}

impl Months {
    /// Notes the lines that the records still have. Doing so again changes nothing.
    pub fn catch_up(&mut self, records: &Records) {
        let places: Vec<usize> = records.modes.iter().map(|mode| self.open_mode(&mode.name)).collect();
        self.note_gaps(records, &places);
        let mut turn = self.games.iter().map(|game| game.turn.saturating_add(1)).max().unwrap_or(0);
        for played in records.results() {
            let is_news = self.offer(Noted::of(played, places[played.mode], turn));
            turn = turn.saturating_add(is_news.into());
        }
        self.trim();
    }

    /// Doing so again changes nothing.
    pub fn merge(&mut self, other: &Months) {
        let places: Vec<usize> = other.modes.iter().map(|mode| self.open_mode(&mode.name)).collect();
        for (mode, &place) in other.modes.iter().zip(&places) {
            self.modes[place].missed_until = self.modes[place].missed_until.max(mode.missed_until);
        }
        for &game in &other.games {
            self.offer(Noted { mode: places[game.mode], ..game });
        }
        for &closed in &other.closed {
            self.close(Closed { mode: places[closed.mode], ..closed });
        }
        self.trim();
    }

    /// Whether play cannot have made it.
    pub fn has_too_many_modes(&self) -> bool {
        self.modes.len() > super::merge::MOST_MODES
    }

    /// Says whether it was taken.
    fn offer(&mut self, new: Noted) -> bool {
        match self.place_of_game(new.id) {
            Ok(place) if self.games[place].standing() >= new.standing() => return false,
            Ok(place) => self.games[place] = new,
            Err(place) => self.games.insert(place, new),
        }
        true
    }

    /// Two summaries of a month can share games, so they are never added up.
    fn close(&mut self, new: Closed) {
        match self.place_of_closed(new.month, new.mode) {
            Ok(place) => self.closed[place].summary = self.closed[place].summary.max(new.summary),
            Err(place) => self.closed.insert(place, new),
        }
    }

    fn trim(&mut self) {
        let mut games: Vec<(Month, Noted)> = self.games.iter().map(|&it| (Month::of(it.day), it)).collect();
        games.sort_unstable_by_key(|&(month, it)| {
            (Reverse(month), it.mode, Reverse((it.day, it.turn, it.id)))
        });
        let (mut is_kept, mut in_all) = (vec![false; games.len()], 0);
        for (age, of_month) in games.chunk_by(|one, next| one.0 == next.0).enumerate() {
            for of_mode in of_month.chunk_by(|one, next| one.1.mode == next.1.mode) {
                let (month, Noted { mode, .. }) = of_mode[0];
                let latest: Vec<Noted> = of_mode.iter().take(MOST_IN_A_MONTH).map(|it| it.1).collect();
                let has_room = age < OPEN_MONTHS && in_all + latest.len() <= MOST_GAMES;
                if has_room && self.place_of_closed(month, mode).is_err() {
                    in_all += latest.len();
                    latest.iter().flat_map(|it| self.place_of_game(it.id)).for_each(|it| is_kept[it] = true);
                } else {
                    self.close(Closed { month, mode, summary: Summary::of(&latest) });
                }
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.games.retain(|_| is_kept.next() == Some(true));
        let months = self.closed.chunk_by(|one, next| one.month == next.month);
        let kept: usize = months.take(KEPT_MONTHS - OPEN_MONTHS).map(<[_]>::len).sum();
        self.closed.truncate(kept.min(MOST_SUMMARIES));
    }

    fn place_of_game(&self, id: u32) -> Result<usize, usize> {
        self.games.binary_search_by_key(&id, |game| game.id)
    }

    fn place_of_closed(&self, month: Month, mode: usize) -> Result<usize, usize> {
        self.closed.binary_search_by_key(&(Reverse(month), mode), |it| (Reverse(it.month), it.mode))
    }

    fn open_mode(&mut self, name: &str) -> usize {
        self.modes.iter().position(|mode| mode.name == name).unwrap_or_else(|| {
            self.modes.push(Mode { name: name.to_owned(), missed_until: None });
            self.modes.len() - 1
        })
    }
}
