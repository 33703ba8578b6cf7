//! Which months the calendar turns through, and which days a month shows.

use crate::play::Day;
use crate::progress::records::months::Month;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// A place in a month's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Before the first of the month.
    Blank,
    /// A day that has come, whose puzzles can be opened.
    Open(Day),
    Future(Day),
}

/// The first day of the month that is `months` from that of `day`, among the months that have dailies.
pub fn month_from(day: Day, months: i32, today: Day) -> Day {
    Month::of(day).plus(months).min(Month::of(today)).max(Month::of(Day::FIRST)).first_day()
}

/// The month that begins on `first`, from the Monday of its first week.
pub fn squares(first: Day, today: Day) -> Vec<Square> {
    let days = (0..31).map(|days| first.plus(days)).take_while(|day| day.ymd().1 == first.ymd().1);
    let days = days.map(|day| if day > today { Square::Future(day) } else { Square::Open(day) });
    (0..first.weekday()).map(|_| Square::Blank).chain(days).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_turn_between_the_first_daily_and_today() {
        let today = Day::parse("2026-03-09").unwrap();
        for (from, months, expected) in [
            ("2026-01-31", 1, "2026-02-01"),
            ("2026-01-31", -1, "2025-12-01"),
            ("2025-07-04", 12, "2026-03-01"),
            ("2024-07-04", -12, "2024-01-01"),
        ] {
            assert_eq!(month_from(Day::parse(from).unwrap(), months, today).to_string(), expected);
        }
    }

    #[test]
    fn only_days_that_have_come_can_be_opened() {
        let today = Day::parse("2024-03-09").unwrap();
        for (months, days) in [(0, 9), (-1, 29), (-2, 31)] {
            let squares = squares(month_from(today, months, today), today);
            assert_eq!(squares.iter().filter(|square| matches!(square, Square::Open(_))).count(), days);
        }
    }
}
