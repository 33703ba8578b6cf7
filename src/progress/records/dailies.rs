//! The calendar: one result for each day's puzzle, and the streaks that they make.

use super::{Records, Totals};
use crate::play::{Day, Outcome, Status};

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
    /// Whether it was finished on its date, if only on a device whose result does not stand.
    pub keeps_arcade_streak: bool,
    /// Whether it adds a day to its game's streak. A win with help only keeps that streak alive.
    pub(super) extends_streak: bool,
}

impl DailyResult {
    pub(super) fn of(outcome: &Outcome, day: Day) -> DailyResult {
        let Outcome { score, count, ms, assisted, .. } = *outcome;
        let status = if outcome.status.is_over() { outcome.status } else { Status::Playing };
        let late = outcome.day > day;
        let keeps_arcade_streak = status.is_over() && !late;
        let extends_streak = status == Status::Won && !late && !assisted;
        DailyResult { day, status, score, count, ms, assisted, late, keeps_arcade_streak, extends_streak }
    }

    pub fn outcome(&self) -> Outcome {
        let DailyResult { day, status, score, count, ms, assisted, .. } = *self;
        Outcome { id: 0, mode: String::new(), daily: Some(day), day, status, score, count, ms, assisted }
    }

    /// Which of two devices' results for one day stands: the greater.
    fn merit(&self) -> ([bool; 6], [u32; 3]) {
        let status = self.status;
        (
            [
                status.is_over(),
                status == Status::Won,
                !self.late,
                self.extends_streak,
                status == Status::Drawn,
                !self.assisted,
            ],
            [self.score, !self.count, !self.ms],
        )
    }
}

/// The current and the longest run of consecutive dates in `days`, which are in order. A date adds to
/// its run only if it `counts`.
///
/// A run is current if it reaches yesterday, as today is not over. It may reach past today, after
/// a journey west or with a clock that was set back.
pub fn day_streaks(days: &[Day], today: Day, counts: impl Fn(Day) -> bool) -> (u32, u32) {
    let (mut current, mut best) = (0, 0);
    for run in days.chunk_by(|day, next| day.plus(1) == *next) {
        let length = run.iter().filter(|&&day| counts(day)).count() as u32;
        best = best.max(length);
        if run[0] <= today.plus(1) && run[run.len() - 1] >= today.plus(-1) {
            current = current.max(length);
        }
    }
    (current, best)
}

impl Records {
    pub fn daily(&self, day: Day) -> Option<DailyResult> {
        Some(self.dailies[self.place_of_daily(day).ok()?])
    }

    /// The result that stands for a date.
    pub fn finished_daily(&self, day: Day) -> Option<DailyResult> {
        self.daily(day).filter(|daily| daily.status.is_over())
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
            if daily.status == Status::Won && !daily.late && self.has_come(daily.day, today) {
                won.push(daily.day);
            }
        }
        let extends = |day| self.daily(day).is_some_and(|daily| daily.extends_streak);
        (totals.streak, totals.best_streak) = day_streaks(&won, today, extends);
        if self.daily(today).is_some_and(|daily| daily.status.is_over() && daily.status != Status::Won) {
            totals.streak = 0;
        }
        totals
    }

    /// Whether a daily's date has come for this player, so that it can count towards a streak. One that a
    /// friend's link opened early waits for its date. One played on its date before a journey west does not.
    pub fn has_come(&self, day: Day, today: Day) -> bool {
        day <= today || self.days.binary_search(&day).is_ok()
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
        for &theirs in &other.dailies {
            let ours = self.daily(theirs.day).unwrap_or(theirs);
            let better = if ours.merit() < theirs.merit() { theirs } else { ours };
            let keeps_arcade_streak = ours.keeps_arcade_streak || theirs.keeps_arcade_streak;
            self.put_daily(DailyResult { keeps_arcade_streak, ..better });
        }
        for &day in &other.days {
            self.mark_day(day);
        }
    }
}
