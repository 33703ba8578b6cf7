//! Drawing the lawn, the holes and the signs above them, and which hole a point belongs to.

use super::super::schedule::HOLES;
use crate::browser::Pen;

pub const WIDTH: f64 = 420.0;
pub const HEIGHT: f64 = 540.0;
pub const CREAM: &str = "#fffdf7";

const LAWN_TOP: f64 = 84.0;
const PLOT_WIDTH: f64 = WIDTH / 3.0;
const PLOT_HEIGHT: f64 = 148.0;

const TUFTS: [(f64, f64); 6] =
    [(138.0, 240.0), (280.0, 392.0), (18.0, 400.0), (400.0, 256.0), (142.0, 526.0), (278.0, 124.0)];
const DAISIES: [(f64, f64); 5] =
    [(140.0, 128.0), (281.0, 262.0), (139.0, 398.0), (20.0, 258.0), (284.0, 518.0)];

/// The middle of a hole's mouth.
pub fn mouth(hole: usize) -> (f64, f64) {
    (((hole % 3) as f64 + 0.5) * PLOT_WIDTH, LAWN_TOP + (hole / 3) as f64 * PLOT_HEIGHT + 108.0)
}

/// The whole ninth of the lawn around a hole counts as that hole.
pub fn hole_at((x, y): (f64, f64)) -> Option<usize> {
    let on_lawn = (0.0..WIDTH).contains(&x) && (LAWN_TOP..HEIGHT).contains(&y);
    on_lawn.then(|| (((y - LAWN_TOP) / PLOT_HEIGHT) as usize).min(2) * 3 + (x / PLOT_WIDTH) as usize)
}

/// All that stands still. `keys` has a letter for each hole.
pub fn scenery(pen: &Pen, keys: Option<&[String]>) {
    lawn(pen);
    for (x, width) in [(14.0, 240.0), (266.0, 140.0)] {
        pen.rounded(x, 28.0, width, 40.0, 12.0).paint(CREAM).edge(&pen.colors.outline, 2.5);
    }
    for index in 0..HOLES {
        let (x, y) = mouth(index);
        pen.placed(x, y, 0.0, 1.0, || hole(pen, keys.and_then(|keys| keys.get(index)).map(String::as_str)));
    }
}

fn lawn(pen: &Pen) {
    let (grass, stripe, tuft, fence, hedge) = if pen.colors.is_dark {
        ("#35633f", "#305a3a", "#4a8253", "#6f604f", "#1f3a2c")
    } else {
        ("#9bd385", "#90cb7b", "#62a95c", "#f6e3b8", "#5aa869")
    };
    pen.block(-12.0, -12.0, WIDTH + 24.0, LAWN_TOP + 12.0, hedge);
    for picket in 0..14 {
        pen.rounded(2.5 + 30.0 * f64::from(picket), 12.0, 25.0, 90.0, 12.0)
            .paint(fence)
            .edge(&pen.colors.outline, 2.0);
    }
    pen.block(-12.0, LAWN_TOP, WIDTH + 24.0, HEIGHT, grass);
    for row in 0..3 {
        pen.block(-12.0, LAWN_TOP + f64::from(row) * PLOT_HEIGHT + 74.0, WIDTH + 24.0, 74.0, stripe);
    }
    pen.block(-12.0, LAWN_TOP - 1.0, WIDTH + 24.0, 2.5, &pen.colors.outline);
    for (x, y) in TUFTS {
        pen.placed(x, y, 0.0, 1.0, || pen.shape("M-6 0l-3-10 6 5 3-9 3 9 6-5-3 10z", tuft, 0.0));
    }
    for (x, y) in DAISIES {
        pen.placed(x, y, x, 1.0, || {
            pen.shape("M-3-3a3 3 0 1 1 6 0 3 3 0 1 1 0 6 3 3 0 1 1-6 0 3 3 0 1 1 0-6z", fence, 0.0);
            pen.circle(0.0, 0.0, 2.4).paint(&pen.colors.amber);
        });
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
