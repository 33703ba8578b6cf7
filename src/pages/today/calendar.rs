//! A month of past days, each of which opens its puzzles.

use super::sheet::weekday_name;
use crate::play::Day;
use crate::progress::arcade::Arcade;
use crate::shell::pages::pieces::{heat, turner};

/// The first day of the month that is `months` from that of `day`, among the months that have dailies.
pub fn month_from(day: Day, months: i32, today: Day) -> Day {
    let number = |day: Day| day.ymd().0 * 12 + day.ymd().1 as i32 - 1;
    let month = (number(day) + months).min(number(today)).max(number(Day::FIRST));
    Day::from_ymd(month / 12, month as u32 % 12 + 1, 1).unwrap_or(Day::FIRST)
}

pub fn calendar(arcade: &Arcade, first: Day, chosen: Day, today: Day) -> String {
    let turn = |step, label| turner(step, label, month_from(first, step, today) != first);
    let mut html = format!(
        r#"<div class="turning">{}{}<h2>{} {}</h2>{}{}</div><div class="month">"#,
        turn(-12, "Previous year"),
        turn(-1, "Previous month"),
        first.month_name(),
        first.ymd().0,
        turn(1, "Next month"),
        turn(12, "Next year"),
    );
    for weekday in 0..7 {
        html += &format!(r#"<small aria-hidden="true">{}</small>"#, &weekday_name(weekday)[..2]);
    }
    let next_month = first.plus(31).plus(1 - first.plus(31).ymd().2 as i32);
    for day in (first.0 - first.weekday() as i32..next_month.0).map(Day) {
        let number = day.ymd().2;
        let done = arcade.finished(day).len();
        html += &if day < first {
            "<span></span>".to_owned()
        } else if day > today {
            format!(r#"<span aria-hidden="true">{number}</span>"#)
        } else {
            format!(
                r#"<a href="daily/?day={day}" data-heat="{}" aria-current="{}" aria-label="{}, {done} of {} done">{number}<i>{}</i></a>"#,
                heat(done),
                if day == chosen { "date" } else { "false" },
                day.in_words(),
                arcade.games.len(),
                "<i></i>".repeat(heat(done)),
            )
        };
    }
    html + "</div>"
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
            let html = calendar(&Arcade::default(), month_from(today, months, today), today, today);
            assert_eq!(html.matches("<a ").count(), days);
        }
    }
}
