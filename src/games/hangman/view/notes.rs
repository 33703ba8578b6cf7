//! The letters that were tried, on the scorecard.

use crate::components::cabinet::scorecard::{Line, Notes, last_lines};
use crate::components::icons;
use crate::games::hangman::rules::{Event, Hangman, Letter, MISSES_ALLOWED};
use crate::play::History;

pub fn notes(history: &History<Hangman>) -> Notes {
    Notes {
        lines: last_lines(history, line),
        title: Some("Letters tried"),
        count: history.game().misses(),
        spread: Some(0..=MISSES_ALLOWED - 1),
        ..Notes::default()
    }
}

fn line(letter: &Letter, events: &[Event], game: &Hangman) -> Option<Line> {
    let (icon, remark) = match events.first()? {
        Event::Found { times: 1, .. } => (icons::CHECK, "once".to_owned()),
        Event::Found { times: 2, .. } => (icons::CHECK, "twice".to_owned()),
        Event::Found { times, .. } => (icons::CHECK, format!("{times} times")),
        Event::Missed(_) => (icons::CLOSE, format!("miss {} of {MISSES_ALLOWED}", game.misses())),
    };
    Some(Line { sign: icons::svg(icon), text: letter.char().to_string(), remark, ..Line::default() })
}
