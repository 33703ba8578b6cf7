//! What a day's sheet and the calendar say of a day.

use crate::play::Day;
use crate::play::text::counted;
use crate::progress::arcade::{Count, DayMark};

/// As `2 of 4 done` or `All 4 done, and 1 more`.
pub fn progress(count: Count) -> String {
    let more = if count.others > 0 { format!(", and {} more", count.others) } else { String::new() };
    match count.done {
        done @ 2.. if count.is_complete() => format!("All {done} done{more}"),
        done => format!("{done} of {} done{more}", count.in_set),
    }
}

/// What a day means for the streak.
pub fn streak_line(mark: DayMark, day: Day, today: Day, streak: u32) -> &'static str {
    match mark {
        _ if day > today => "This day has not begun here. What you play now joins your streak only tomorrow.",
        DayMark::Kept if day == today => "Your streak is safe for today.",
        DayMark::Kept => "This day kept your streak.",
        _ if day < today => "A past day can be played, but does not mend a streak.",
        _ if streak == 0 => "Finish any one to start a streak.",
        _ => "Finish any one today to keep your streak going.",
    }
}

/// The name of a mark in the markup, and its meaning.
pub fn legend(mark: DayMark) -> (&'static str, &'static str) {
    match mark {
        DayMark::Unplayed => ("unplayed", ""),
        DayMark::Kept => ("kept", "Kept the streak"),
        DayMark::Late => ("late", "Played late"),
        DayMark::Early => ("early", "Played early"),
    }
}

/// As `9 March 2026, 2 dailies done, kept the streak`.
pub fn day_in_full(day: Day, finished: usize, mark: DayMark) -> String {
    match finished {
        0 => format!("{}, none done", day.in_words()),
        _ => {
            let meaning = legend(mark).1.to_ascii_lowercase();
            format!("{}, {} done, {meaning}", day.in_words(), counted(finished, "daily", "dailies"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_counts_the_set_and_then_the_rest() {
        for (done, in_set, others, text) in [
            (0, 4, 0, "0 of 4 done"),
            (2, 4, 3, "2 of 4 done, and 3 more"),
            (4, 4, 1, "All 4 done, and 1 more"),
            (1, 1, 0, "1 of 1 done"),
        ] {
            assert_eq!(progress(Count { done, in_set, others }), text);
        }
    }

    #[test]
    fn only_a_day_that_was_played_on_its_date_is_said_to_keep_the_streak() {
        let today = Day(20_521);
        for (mark, days_ahead, streak, words) in [
            (DayMark::Unplayed, 0, 0, "start a streak"),
            (DayMark::Unplayed, 0, 3, "keep your streak going"),
            (DayMark::Kept, 0, 3, "safe"),
            (DayMark::Kept, -1, 0, "kept your streak"),
            (DayMark::Late, -1, 3, "does not mend"),
            (DayMark::Early, 1, 0, "only tomorrow"),
        ] {
            assert!(streak_line(mark, today.plus(days_ahead), today, streak).contains(words), "{words}");
        }
    }
}
