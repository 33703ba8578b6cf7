//! Drawing the holes and the signs above them, and which hole a point belongs to. The lawn is `garden.svg`.

use super::super::schedule::HOLES;
use crate::browser::Pen;

pub const WIDTH: f64 = 420.0;
pub const HEIGHT: f64 = 540.0;
pub const CREAM: &str = "#fffdf7";

const LAWN_TOP: f64 = 84.0;
const PLOT_WIDTH: f64 = WIDTH / 3.0;
const PLOT_HEIGHT: f64 = 148.0;
/// How far the mown grass goes on beyond the field.
const VERGE: f64 = 20.0;

/// The middle of a hole's mouth.
pub fn mouth(hole: usize) -> (f64, f64) {
    (((hole % 3) as f64 + 0.5) * PLOT_WIDTH, LAWN_TOP + (hole / 3) as f64 * PLOT_HEIGHT + 108.0)
}

/// The whole ninth of the lawn around a hole counts as that hole.
pub fn hole_at((x, y): (f64, f64)) -> Option<usize> {
    let on_lawn = (-VERGE..WIDTH + VERGE).contains(&x) && (LAWN_TOP..HEIGHT + VERGE).contains(&y);
    on_lawn.then(|| (((y - LAWN_TOP) / PLOT_HEIGHT) as usize).min(2) * 3 + ((x / PLOT_WIDTH) as usize).min(2))
}

/// All that stands still. `keys` has a letter for each hole.
pub fn holes_and_signs(pen: &Pen, keys: Option<&[String]>) {
    for (x, width) in [(14.0, 240.0), (266.0, 140.0)] {
        pen.rounded(x, 28.0, width, 40.0, 12.0).paint(CREAM).edge(&pen.colors.outline, 2.5);
    }
    for index in 0..HOLES {
        let (x, y) = mouth(index);
        pen.placed(x, y, 0.0, 1.0, || hole(pen, keys.and_then(|keys| keys.get(index)).map(String::as_str)));
    }
}

fn hole(pen: &Pen, key: Option<&str>) {
    let (colors, night) = (&pen.colors, pen.colors.is_dark);
    let soil = if night { "#8a6544" } else { "#c8955f" };
    pen.oval(3.0, 9.0, 62.0, 27.0).paint("#0002");
    pen.oval(0.0, 3.0, 60.0, 27.0).paint(soil).edge(&colors.outline, 2.5);
    pen.oval(0.0, 0.0, 47.0, 17.0).paint("#3a2a22").edge(&colors.outline, 2.5);
    if let Some(key) = key {
        pen.rounded(-11.0, 19.0, 22.0, 20.0, 6.0).paint(CREAM).edge(&colors.outline, 2.0);
        pen.label(key, 0.0, 29.0, 15, &colors.outline);
    }
}

/// Draws `occupant` rising out of the hole at the origin.
pub fn in_hole(pen: &Pen, occupant: &dyn Fn()) {
    pen.save();
    pen.polyline(&[(-70.0, 0.0), (-70.0, -130.0), (70.0, -130.0), (70.0, 0.0)]);
    let _ = pen.ellipse(0.0, 0.0, 47.0, 16.0, 0.0, 0.0, std::f64::consts::PI);
    pen.clip();
    occupant();
    pen.restore();
}

/// Around the hole that a gamepad points at.
pub fn sights(pen: &Pen, hole: usize) {
    let (x, y) = mouth(hole);
    pen.rounded(x - 65.0, y - 102.0, 130.0, 140.0, 20.0).paint("#fffdf733");
    pen.edge(&pen.colors.outline, 7.0).edge(CREAM, 3.5);
}
