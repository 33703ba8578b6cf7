//! A date on the player's calendar. It has no time of day, so daylight saving cannot shift it.

use std::fmt;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

const DAYS_IN_400_YEARS: i32 = 146_097;
/// From 0000-03-01 to 1970-01-01. Years counted from March end with their leap day.
const MARCH_EPOCH: i32 = 719_468;

impl Day {
    /// 2024-01-01, the first day that has daily puzzles.
    pub const FIRST: Day = Day(19_723);

    /// `None` unless the date exists, in the years 1 to 9999.
    pub fn from_ymd(year: i32, month: u32, day: u32) -> Option<Day> {
        if !(1..=9999).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
            return None;
        }
        let march_year = if month < 3 { year - 1 } else { year };
        let march_month = (month as i32 + 9) % 12;
        let days = days_before_year(march_year) + days_before_month(march_month) + day as i32 - 1;
        let found = Day(days - MARCH_EPOCH);
        (found.ymd() == (year, month, day)).then_some(found)
    }

    /// Reads `2026-03-09`, with or without the leading zeros.
    pub fn parse(text: &str) -> Option<Day> {
        let (year, rest) = text.trim().split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Day::from_ymd(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    pub fn ymd(self) -> (i32, u32, u32) {
        // The clamp keeps a damaged stored day from overflowing.
        let days = self.0.clamp(-MARCH_EPOCH, 3_000_000) + MARCH_EPOCH;
        let mut year = days * 400 / DAYS_IN_400_YEARS + 1;
        while days_before_year(year) > days {
            year -= 1;
        }
        let in_year = days - days_before_year(year);
        let march_month = (5 * in_year + 2) / 153;
        let day = in_year - days_before_month(march_month) + 1;
        let month = (march_month + 2) % 12 + 1;
        (year + i32::from(month < 3), month as u32, day as u32)
    }

    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(days))
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.plus(3).0.rem_euclid(7) as u32
    }

    pub fn month_name(self) -> &'static str {
        const NAMES: [&str; 12] = [
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December",
        ];
        NAMES[self.ymd().1 as usize - 1]
    }

    /// As `9 March 2026`.
    pub fn in_words(self) -> String {
        let (year, _, day) = self.ymd();
        format!("{day} {} {year}", self.month_name())
    }

    /// The seed of a game's daily puzzle: FNV-1a of `<id>:<date>`.
    pub fn seed_for(self, game_id: &str) -> u32 {
        format!("{game_id}:{self}")
            .bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

fn days_before_year(march_year: i32) -> i32 {
    march_year * 365 + march_year / 4 - march_year / 100 + march_year / 400
}

fn days_before_month(march_month: i32) -> i32 {
    (153 * march_month + 2) / 5
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write!(out, "{year:04}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_dates() {
        for (text, number, weekday) in [
            ("1970-01-01", 0, 3),
            ("2000-02-29", 11_016, 1),
            ("2024-01-01", Day::FIRST.0, 0),
            ("2026-03-09", 20_521, 0),
        ] {
            assert_eq!(Day::parse(text), Some(Day(number)));
            assert_eq!(Day(number).to_string(), text);
            assert_eq!(Day(number).weekday(), weekday);
        }
        assert_eq!(Day(20_521).in_words(), "9 March 2026");
    }

    #[test]
    fn every_day_of_two_centuries_reads_back() {
        for number in 0..73_050 {
            assert_eq!(Day::parse(&Day(number).to_string()), Some(Day(number)));
        }
    }

    #[test]
    fn dates_that_do_not_exist_are_refused() {
        for text in ["2026-02-29", "2100-02-29", "2026-13-01", "2026-04-31", "2026", "a-b-c", ""] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn golden_daily_seed() {
        assert_eq!(Day(20_521).seed_for("snake"), 3_839_016_271);
    }

    #[test]
    fn extreme_numbers_still_give_a_date() {
        assert_eq!(Day(i32::MIN).ymd(), (0, 3, 1));
        assert!(Day(i32::MAX).ymd().0 > 9999);
    }
}
