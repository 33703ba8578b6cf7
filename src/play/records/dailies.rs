//! The calendar: one result for each day's puzzle, and the streaks that they make.

use super::{Records, Totals};
use crate::play::{Day, Outcome, Ranking, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The date of the puzzle.
    pub day: Day,
    /// `Playing` if it was left unfinished.
    pub status: Status,
    pub score: u32,
    pub count: u32,
    pub ms: u32,
    pub assisted: bool,
    /// Played after its date, so that it counts towards no streak.
    pub late: bool,
}

impl DailyResult {
    pub(super) fn of(outcome: &Outcome, day: Day) -> DailyResult {
        let Outcome { score, count, ms, assisted, .. } = *outcome;
        let status = if outcome.status.is_over() { outcome.status } else { Status::Playing };
        DailyResult { day, status, score, count, ms, assisted, late: outcome.day > day }
    }

    /// The number that `ranking` compares, if this result ranks at all.
    pub fn value(&self, ranking: Ranking) -> Option<u32> {
        let DailyResult { day, status, score, count, ms, assisted, .. } = *self;
        Outcome { id: 0, mode: String::new(), daily: Some(day), day, status, score, count, ms, assisted }
            .value(ranking)
    }

    /// Which of two devices' results for one day stands: the greater.
    fn merit(&self) -> ([bool; 5], [u32; 3]) {
        let status = self.status;
        (
            [status.is_over(), !self.late, status == Status::Won, status == Status::Drawn, !self.assisted],
            [self.score, !self.count, !self.ms],
        )
    }
}

/// The current and the longest run of consecutive dates in `days`, which are in order.
///
/// A run is current if it reaches yesterday, as today is not over. It may reach past today, after
/// a journey west or with a clock that was set back.
pub fn day_streaks(days: &[Day], today: Day) -> (u32, u32) {
    let (mut current, mut best) = (0, 0);
    for run in days.chunk_by(|day, next| day.plus(1) == *next) {
        best = best.max(run.len() as u32);
        if run[0] <= today.plus(1) && run[run.len() - 1] >= today.plus(-1) {
            current = current.max(run.len() as u32);
        }
    }
    (current, best)
}

impl Records {
    pub fn daily(&self, day: Day) -> Option<DailyResult> {
        Some(self.dailies[self.place_of_daily(day).ok()?])
    }

    /// In order of date.
    pub fn dailies(&self) -> &[DailyResult] {
        &self.dailies
    }

    /// Over the dailies alone. A streak is of days in a row that were won on their date.
    pub fn daily_totals(&self, today: Day) -> Totals {
        let mut totals = Totals::default();
        let mut won = Vec::new();
        for daily in &self.dailies {
            totals.count(daily.status, daily.count, daily.ms);
            if daily.status == Status::Won && !daily.late {
                won.push(daily.day);
            }
        }
        (totals.streak, totals.best_streak) = day_streaks(&won, today);
        if self.daily(today).is_some_and(|daily| daily.status.is_over() && daily.status != Status::Won) {
            totals.streak = 0;
        }
        totals
    }

    fn place_of_daily(&self, day: Day) -> Result<usize, usize> {
        self.dailies.binary_search_by_key(&day, |daily| daily.day)
    }

    pub(super) fn put_daily(&mut self, daily: DailyResult) {
        match self.place_of_daily(daily.day) {
            Ok(place) => self.dailies[place] = daily,
            Err(place) => self.dailies.insert(place, daily),
        }
    }

    pub(super) fn mark_day(&mut self, day: Day) {
        if let Err(place) = self.days.binary_search(&day) {
            self.days.insert(place, day);
        }
    }

    pub(super) fn merge_calendar(&mut self, other: &Records) {
        for theirs in &other.dailies {
            if self.daily(theirs.day).is_none_or(|ours| ours.merit() < theirs.merit()) {
                self.put_daily(*theirs);
            }
        }
        for &day in &other.days {
            self.mark_day(day);
        }
    }
}
