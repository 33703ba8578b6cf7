//! The hub's strip for today's puzzles. Its size is the same whatever it says.

use crate::components::icons::{CALENDAR, FLAME, svg};
use crate::games::catalog::GAMES;
use crate::play::{Day, Entry};
use crate::progress::arcade::Arcade;
use crate::progress::records::DailyResult;

/// As a first visit sees it, and as it is prerendered.
pub fn blank() -> String {
    strip(&Arcade::default(), Day::FIRST)
}

pub(super) fn strip(arcade: &Arcade, today: Day) -> String {
    let finished = arcade.finished(today);
    let line = match finished.len() {
        0 => format!("{} to play", GAMES.len()),
        done => format!("{done} of {} done", GAMES.len()),
    };
    let streak = match arcade.streaks(today).0 {
        0 => String::new(),
        days => format!(r#"{}{days}<span class="spoken"> day streak</span>"#, svg(FLAME)),
    };
    format!(
        r#"<a class="today-strip" href="daily/">{}<b>Today’s puzzles</b> <small>{line}</small> {}<strong data-lit="true">{streak}</strong></a>"#,
        svg(CALENDAR),
        pips(&finished)
    )
}

/// A mark for each game, filled in if its daily is finished.
fn pips(finished: &[(&Entry, DailyResult)]) -> String {
    let mut html = r#"<span class="day-pips">"#.to_owned();
    for entry in GAMES {
        let is_done = finished.iter().any(|(done, _)| done.id == entry.id);
        html += &format!(r#"<i data-accent="{}" data-done="{is_done}"></i>"#, entry.accent.name());
    }
    html + "</span>"
}
