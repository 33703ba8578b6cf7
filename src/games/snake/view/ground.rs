//! Drawing the lawn and the maze's stones. On the lawn, a cell measures `CELL` whatever the size.

use web_sys::Path2d;

use super::super::lawn::{Cell, Lawn};
use crate::browser::Pen;
use crate::browser::effects::pop;

pub const FIELD: f64 = 500.0;
pub const CELL: f64 = 24.0;
/// The wall, or the open border of a field that wraps.
const RIM: f64 = 10.0;
const INNER: f64 = FIELD - 2.0 * RIM;
/// Between the planks of the wall.
const JOINTS: &str = "M0 0l9 9M500 0l-9 9M0 500l9-9M500 500l-9-9M130 0v9M250 0v9M370 0v9M130 491v9M250 491v9\
    M370 491v9M0 130h9M0 250h9M0 370h9M491 130h9M491 250h9M491 370h9";
/// On an open border.
const WAYS_OUT: &str = "M124 8l6-6 6 6zM244 8l6-6 6 6zM364 8l6-6 6 6zM124 492l6 6 6-6zM244 492l6 6 6-6zM364 492l6 6 6-6z\
    M8 124l-6 6 6 6zM8 244l-6 6 6 6zM8 364l-6 6 6 6zM492 124l6 6-6 6zM492 244l6 6-6 6zM492 364l6 6-6 6z";
const STONE: f64 = CELL - 1.0;
const STONE_CORNER: f64 = 4.0;

pub type Point = (f64, f64);

pub fn centre((x, y): Cell) -> Point {
    ((f64::from(x) + 0.5) * CELL, (f64::from(y) + 0.5) * CELL)
}

pub fn width(lawn: Lawn) -> f64 {
    f64::from(lawn.side) * CELL
}

/// Runs `draw` in the lawn's units, moved sideways by `shake`.
pub fn on_lawn(pen: &Pen, lawn: Lawn, shake: f64, draw: impl FnOnce()) {
    pen.placed(RIM + shake, RIM, 0.0, INNER / width(lawn), draw);
}

/// How many of the screen's pixels go to one of the lawn's units.
pub fn pixels_a_unit(pen: &Pen, lawn: Lawn) -> f64 {
    pen.canvas().map_or(1.0, |canvas| f64::from(canvas.width()) / FIELD) * INNER / width(lawn)
}

/// The lawn as a backdrop, which is painted again only for another lawn.
#[derive(Default)]
pub struct Grass {
    painted: Option<Lawn>,
    variant: bool,
}

impl Grass {
    /// Says whether it was painted again, as it also is for a new size or theme.
    pub fn draw(&mut self, pen: &Pen, lawn: Lawn) -> bool {
        let is_fresh = std::cell::Cell::new(false);
        self.variant ^= self.painted.replace(lawn) != Some(lawn);
        pen.backdrop((FIELD, FIELD), self.variant, &|pen| {
            paint_lawn(pen, lawn);
            is_fresh.set(true);
        });
        is_fresh.get()
    }
}

fn paint_lawn(pen: &Pen, lawn: Lawn) {
    let (light, dark) = if pen.colors.is_dark { ("#283a2f", "#23342a") } else { ("#ebf4d0", "#dfedbd") };
    let rim = if pen.colors.is_dark { "#7a5f45" } else { "#c99d66" };
    pen.block(0.0, 0.0, FIELD, FIELD, if lawn.wraps { light } else { rim });
    pen.block(RIM, RIM, INNER, INNER, light);
    on_lawn(pen, lawn, 0.0, || {
        pen.begin_path();
        for (x, y) in lawn.cells().filter(|(x, y)| (x + y) % 2 == 0) {
            pen.rect(f64::from(x) * CELL, f64::from(y) * CELL, CELL, CELL);
        }
        pen.paint(dark);
    });
    if lawn.wraps {
        pen.shape(WAYS_OUT, &pen.colors.muted, 0.0);
    } else {
        pen.rounded(RIM - 1.0, RIM - 1.0, INNER + 2.0, INNER + 2.0, 4.0).edge(&pen.colors.outline, 2.0);
        pen.shape(JOINTS, "", 1.5);
    }
}

/// The stones that have risen, as one path that only grows. A backdrop would be painted again at every apple.
#[derive(Default)]
pub struct Walls {
    path: Option<Path2d>,
    risen: usize,
}

impl Walls {
    /// The newest stone has come up by `rise`, which is 1 or more once it stands.
    pub fn draw(&mut self, pen: &Pen, stones: &[Cell], rise: f64) {
        let color = if pen.colors.is_dark { "#94806a" } else { "#c99d66" };
        let standing = stones.len().saturating_sub(usize::from(rise < 1.0));
        for &stone in stones.iter().take(standing).skip(self.risen) {
            self.add(centre(stone));
        }
        if let Some(path) = &self.path {
            pen.path(path, color, 2.0);
        }
        if let Some(&stone) = stones.get(self.risen) {
            let ((x, y), size) = (centre(stone), STONE * pop(rise));
            pen.circle(x, y, CELL * (0.6 + rise)).edge(color, 5.0 * (1.0 - rise));
            pen.rounded(x - size / 2.0, y - size / 2.0, size, size, STONE_CORNER);
            pen.paint(color).edge(&pen.colors.outline, 2.0);
        }
    }

    fn add(&mut self, (x, y): Point) {
        self.path = self.path.take().or_else(|| Path2d::new().ok());
        if let Some(path) = &self.path {
            let _ = path.round_rect_with_f64(x - STONE / 2.0, y - STONE / 2.0, STONE, STONE, STONE_CORNER);
        }
        self.risen += 1;
    }
}
