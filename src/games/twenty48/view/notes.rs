//! The slides, on the scorecard.

use crate::components::cabinet::scorecard::{Line, Notes, last_lines};
use crate::components::icons;
use crate::games::twenty48::rules::{Board, Event, Move};
use crate::play::{Direction, History};

pub fn notes(history: &History<Board>) -> Notes {
    Notes { lines: last_lines(history, line), ..Notes::default() }
}

fn line(step: &Move, events: &[Event], board: &Board) -> Option<Line> {
    let (icon, text) = match step {
        Move::Slide(Direction::Up) => (icons::UP, "Up"),
        Move::Slide(Direction::Down) => (icons::DOWN, "Down"),
        Move::Slide(Direction::Left) => (icons::LEFT, "Left"),
        Move::Slide(Direction::Right) => (icons::RIGHT, "Right"),
        Move::KeepGoing => return None,
    };
    let (mut points, mut largest) = (0_u32, 0);
    for event in events {
        if let Event::Slid(_, shift) | Event::Rose(shift) = event {
            points = points.saturating_add(shift.points());
            largest = shift.absorbed.iter().fold(largest, |most, (_, tile)| most.max(tile.value * 2));
        }
    }
    let remark = if points > 0 { format!("made {largest} · +{points}") } else { String::new() };
    Some(Line { number: board.slides(), sign: icons::svg(icon), text: text.to_owned(), remark })
}
