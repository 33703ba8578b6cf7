//! What a lesson adds to the well: outlines, gaps, column numbers and rows of keys.

use super::super::course::marks::{COUNTS_KEYS, GAP, HOLE, KEY, OUTLINE};
use super::super::finesse::Key;
use super::super::piece::{Shape, Turn};
use super::super::rules::Tetris;
use super::super::well::WIDTH;
use super::colors::{CHALK, DIM, NIGHT, tint};
use super::draw::faded;
use super::layout::{CELL, FIELD, LEFT, WELL, corner};
use super::pad::TURN_LEFT;
use crate::browser::Pen;
use crate::components::icons;
use crate::play::coach::Pointing;

/// Between where pieces enter and the highest stack of any drill.
const NUMBERS_ROW: i32 = 8;
const KEY_ROWS: (i32, i32) = (14, 10);
const CAP: f64 = 49.0;
const MOST_CAPS: usize = 6;
const ICONS: [(Key, &str); 9] = [
    (Key::Tap(-1), icons::LEFT),
    (Key::Tap(1), icons::RIGHT),
    (Key::Slide(-1), "M21 12H8M13.5 6.5 8 12l5.5 5.5M3.5 4v16"),
    (Key::Slide(1), "M3 12h13M10.5 6.5 16 12l-5.5 5.5M20.5 4v16"),
    (Key::Drag(-1), "M16 12H3M8 7l-5 5 5 5M16 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0"),
    (Key::Drag(1), "M8 12h13M16 7l5 5-5 5M2 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0"),
    (Key::Turn(Turn::Anticlockwise), TURN_LEFT),
    (Key::Turn(Turn::Clockwise), icons::RESTART),
    (Key::FLOOR, icons::DOWN),
];

/// What a piece passes in front of.
pub fn behind(pen: &Pen, game: &Tetris, pointing: &Pointing) {
    for x in 0..WIDTH {
        let (left, top) = corner((x, NUMBERS_ROW));
        pen.label(&(x + 1).to_string(), left + CELL / 2.0, top + CELL / 2.0, 23, DIM);
    }
    let counts_keys = pointing.aside == COUNTS_KEYS;
    if counts_keys {
        let used: Vec<&str> = game.technique.presses.keys().into_iter().map(Key::name).collect();
        caps(pen, KEY_ROWS.0, &format!("Keys: {}", used.len()), &used, &pen.colors.amber);
    }
    let route: Vec<&str> = pointing.marks.iter().filter_map(|(_, name)| name.strip_prefix(KEY)).collect();
    if !route.is_empty() {
        let title = if counts_keys { format!("Fewest: {}", route.len()) } else { "The way in".to_owned() };
        caps(pen, KEY_ROWS.1, &title, &route, &pen.colors.leaf);
    }
}

pub fn in_front(pen: &Pen, game: &Tetris, pointing: &Pointing) {
    let colors = &pen.colors;
    for (y, _) in (0..).zip(game.well.rows()).filter(|(_, row)| row.iter().all(Option::is_some)) {
        pen.rounded(LEFT, corner((0, y)).1, WELL.0, CELL, 6.0);
        faded(pen, 0.35, || {
            pen.paint("#fff");
        });
        pen.edge(&colors.leaf, 4.0);
    }
    for (index, name) in &pointing.marks {
        let (x, y) = cell(*index);
        let (left, top) = corner((x, y));
        if let Some(shape) = name.strip_prefix(OUTLINE).and_then(|it| Shape::of_letter(it.chars().next()?)) {
            if game.well.is_free((x, y)) {
                faded(pen, 0.5, || pen.block(left, top, CELL, CELL, tint(shape)(colors)));
            }
            let is_inside = |other| pointing.marks.iter().any(|it| cell(it.0) == other && it.1 == *name);
            outer_edges(pen, (x, y), is_inside);
        } else if name == HOLE {
            pen.circle(left + CELL / 2.0, top + CELL / 2.0, 12.5).paint(&colors.tomato);
            pen.placed(left + 3.0, top + 3.0, 0.0, 1.0, || pen.shape(icons::CLOSE, "", 3.5));
        } else if name == GAP && game.well.is_free((x, y)) {
            pen.circle(left + CELL / 2.0, top + CELL / 2.0, 8.0)
                .paint(&colors.amber)
                .edge(&colors.outline, 2.5);
        }
    }
}

fn cell(index: usize) -> (i32, i32) {
    (index as i32 % WIDTH, index as i32 / WIDTH)
}

/// Dashes, which tell an outline from the ghost, along those sides of a cell that have no neighbour.
fn outer_edges(pen: &Pen, (x, y): (i32, i32), is_inside: impl Fn((i32, i32)) -> bool) {
    let (left, top) = corner((x, y));
    pen.begin_path();
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (out, up) = (f64::from(dx), f64::from(dy));
        let at = |along: f64| {
            (left + CELL / 2.0 * (1.0 + out + along * up), top + CELL / 2.0 * (1.0 - up + along * out))
        };
        for (from, to) in [(-1.0, -0.35), (0.35, 1.0)].into_iter().filter(|_| !is_inside((x + dx, y + dy))) {
            pen.move_to(at(from).0, at(from).1);
            pen.line_to(at(to).0, at(to).1);
        }
    }
    pen.edge(NIGHT, 8.0).edge(CHALK, 4.0);
}

/// The last few of some keys, by their names, under a title.
fn caps(pen: &Pen, row: i32, title: &str, names: &[&str], color: &str) {
    let (names, middle) = (&names[names.len().saturating_sub(MOST_CAPS)..], corner((0, row)).1);
    pen.label(title, FIELD.0 / 2.0, middle - CAP + 5.0, 30, CHALK);
    for (place, name) in (0..).zip(names) {
        let x = FIELD.0 / 2.0 + CAP * (f64::from(place) - (names.len() - 1) as f64 / 2.0);
        pen.rounded(x - 22.0, middle - 22.0, 44.0, 44.0, 10.0).paint(color).edge(&pen.colors.outline, 2.5);
        if let Some((_, icon)) = ICONS.iter().find(|(key, _)| key.name() == *name) {
            pen.placed(x - 18.0, middle - 18.0, 0.0, 1.5, || pen.shape(icon, "", 2.6));
        }
    }
}
