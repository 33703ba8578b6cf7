//! The hub's strip for today's puzzles. Its size is the same whatever it says.

use crate::components::icons::{CALENDAR, CHECK, FLAME, svg};
use crate::games::catalog::GAMES;
use crate::play::{Day, Entry};
use crate::progress::arcade::Arcade;
use crate::progress::my_dailies::set_among;

/// In a larger set, the pips are too narrow for their titles.
const MOST_TITLED: usize = 4;

/// As a first visit sees it, and as it is prerendered.
pub fn blank() -> String {
    strip(&Arcade::default(), &set_among(GAMES, ""), Day::FIRST)
}

pub(super) fn strip(arcade: &Arcade, set: &[&Entry], today: Day) -> String {
    let count = arcade.count(set, today);
    let line = match count.done {
        0 => format!("{} to play", set.len()),
        _ if count.is_complete() => "All done!".to_owned(),
        done => format!("{done} of {} done", set.len()),
    };
    let streak = match arcade.streaks(today).0 {
        0 => String::new(),
        days => format!(r#"{}{days}<span class="spoken"> day streak</span>"#, svg(FLAME)),
    };
    format!(
        r#"<a class="today-strip" href="daily/" data-complete="{}">{}<b>Today’s puzzles</b> <small>{line}</small> {}<strong data-lit="true">{streak}</strong></a>"#,
        count.is_complete(),
        svg(if count.is_complete() { CHECK } else { CALENDAR }),
        pips(arcade, set, today)
    )
}

/// A bar for each daily of the set and then a dot for each other, filled in if it is finished.
fn pips(arcade: &Arcade, set: &[&Entry], day: Day) -> String {
    let pip = |tag: &str, entry: &Entry, title: &str| {
        let (accent, is_done) = (entry.accent.name(), arcade.result(entry, day).is_some());
        format!(r#"<{tag} data-accent="{accent}" data-done="{is_done}">{title}</{tag}>"#)
    };
    let mut html = r#"<span class="day-pips" aria-hidden="true">"#.to_owned();
    for entry in set {
        html += &pip("i", entry, if set.len() <= MOST_TITLED { entry.title } else { "" });
    }
    for entry in GAMES.iter().filter(|entry| !set.contains(entry)) {
        html += &pip("u", entry, "");
    }
    html + "</span>"
}
