//! The clicks, on the scorecard. Headway is in cells, as the board's 3BV is not the player's to know yet.

use super::switch::FLAG_ICON;
use crate::components::cabinet::scorecard::{Headway, Line, Notes, last_lines};
use crate::components::icons;
use crate::games::minesweeper::rules::{Event, Minesweeper, Move};
use crate::play::History;

const OPEN_ICON: &str = "M8 5h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z";
const AROUND_ICON: &str = "M9.5 9.5h5v5h-5zM12 3v2.5M12 18.5V21M3 12h2.5M18.5 12H21M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5";

pub fn notes(history: &History<Minesweeper>) -> Notes {
    let game = history.game();
    let goal = game.grid().area().saturating_sub(game.mine_count());
    let opened = |game: &Minesweeper| goal.saturating_sub(game.clear_left()) as u32;
    let head_start = Some(opened(&history.position_after(1)));
    let headway = Headway { made: opened(game), goal: goal as u32, unit: "cells open", head_start };
    Notes { lines: last_lines(history, line), headway: Some(headway), ..Notes::default() }
}

fn line(step: &Move, events: &[Event], game: &Minesweeper) -> Option<Line> {
    let (icon, verb) = match (step, events.first()?) {
        (_, Event::Unflagged(_)) => (icons::CLOSE, "Unflag"),
        (Move::Flag(_), _) => (FLAG_ICON, "Flag"),
        (Move::Open(_), _) => (OPEN_ICON, "Open"),
        (Move::Chord(_), _) => (AROUND_ICON, "Around"),
    };
    let remark = match events.first()? {
        Event::Opened(rings) => match rings.concat()[..] {
            [cell] => format!("shows {}", game.number(cell).unwrap_or(0)),
            ref cells => format!("{} cells", cells.len()),
        },
        Event::Exploded(_) => "a mine".to_owned(),
        _ => String::new(),
    };
    let (column, row) = game.grid().place(step.cell());
    let text = format!("{verb} r{}c{}", row + 1, column + 1);
    Some(Line { sign: icons::svg(icon), text, remark, ..Line::default() })
}
