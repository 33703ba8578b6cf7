use crate::play::Day;

/// A month of the calendar, counted from January of the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(pub(super) i32);

impl Month {
    pub fn of(day: Day) -> Month {
        let (year, month, _) = day.ymd();
        Month(year * 12 + month as i32 - 1)
    }

    pub fn plus(self, months: i32) -> Month {
        Month(self.0.saturating_add(months))
    }

    pub fn first_day(self) -> Day {
        Day::from_ymd(self.0.div_euclid(12), self.0.rem_euclid(12) as u32 + 1, 1).unwrap_or(Day(0))
    }

    pub fn name(self) -> &'static str {
        self.first_day().month_name()
    }

    /// As `March 2026`.
    pub fn in_words(self) -> String {
        format!("{} {}", self.name(), self.0.div_euclid(12))
    }
}
