//! Where the crossings are, and the lines and coordinates, which lie under the canvas and are painted once.

use crate::games::gomoku::board::{Point, SIZE};

pub const FIELD: f64 = 640.0;
const SPACING: i32 = 40;
/// The top left crossing. The coordinates take the wider margins, left and below.
const CORNER: (i32, i32) = (53, 27);
const SPAN: i32 = SPACING * (SIZE as i32 - 1);
const NUMBERS_X: i32 = 20;
const LETTERS_Y: i32 = 621;
const STARS: [(i32, i32); 5] = [(3, 3), (11, 3), (7, 7), (3, 11), (11, 11)];

pub struct Line {
    pub ends: [(i32, i32); 2],
    pub name: String,
    pub name_at: (i32, i32),
}

/// A place on the canvas, counted in lines from the top left crossing.
pub fn in_lines((x, y): (f64, f64)) -> (f64, f64) {
    let along = |at: f64, first: i32| (at - f64::from(first)) / f64::from(SPACING);
    (along(x, CORNER.0), along(y, CORNER.1))
}

pub fn centre(point: Point) -> (f64, f64) {
    let (x, y) = crossing(point.x(), point.y());
    (x.into(), y.into())
}

fn crossing(column: i32, row: i32) -> (i32, i32) {
    (CORNER.0 + column * SPACING, CORNER.1 + row * SPACING)
}

pub fn lines_through(column: i32, row: i32) -> [Line; 2] {
    let ((x, y), (left, top)) = (crossing(column, row), CORNER);
    let (letter, number) = (char::from(b'A' + column as u8), i32::from(SIZE) - row);
    [
        Line { ends: [(x, top), (x, top + SPAN)], name: letter.to_string(), name_at: (x, LETTERS_Y) },
        Line { ends: [(left, y), (left + SPAN, y)], name: number.to_string(), name_at: (NUMBERS_X, y) },
    ]
}

pub fn svg() -> String {
    let (mut rules, mut names) = (String::new(), String::new());
    for Line { ends: [from, to], name, name_at: (x, y) } in
        (0..SIZE.into()).flat_map(|it| lines_through(it, it))
    {
        rules += &format!("M{} {} {} {}", from.0, from.1, to.0, to.1);
        names += &format!(r#"<text x="{x}" y="{y}" dy=".31em">{name}</text>"#);
    }
    let stars = STARS.map(|(column, row)| crossing(column, row)).map(|(x, y)| format!("M{x} {y}h0")).concat();
    let ((x, y), side) = (CORNER, FIELD as i32);
    format!(
        r#"<svg viewBox="0 0 {side} {side}" aria-hidden="true"><path d="{rules}"/><path class="stars" d="{stars}"/>
        <rect x="{x}" y="{y}" width="{SPAN}" height="{SPAN}"/>{names}</svg>"#
    )
}
