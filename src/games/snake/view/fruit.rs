//! Drawing apples, and the portals that they lie on.

use super::super::apples::{Apple, PAIR_NUMBERS};
use super::ground::{Point, centre};
use crate::browser::Pen;
use crate::browser::effects::Tint;

const HOLE: &str = "#15131c";
const HOLE_RADIUS: f64 = 10.5;
/// The size of an apple that leaves its mat in view.
const ON_A_MAT: f64 = 0.72;

/// Each pair of portals has a shape of its own, as well as a colour.
const MATS: [(&str, Tint); PAIR_NUMBERS] = [
    ("M0-15A15 15 0 0 0 0 15 15 15 0 0 0 0-15Z", |colors| &colors.sky),
    ("M0-18.5L18.5 0 0 18.5-18.5 0Z", |colors| &colors.amber),
    ("M-13.5-13.5H13.5V13.5H-13.5Z", |colors| &colors.violet),
    ("M0-21L20 13H-20Z", |colors| &colors.teal),
    ("M0-20L6.5-9 19-6.2 10.5 3.4 11.8 16.2 0 11-11.8 16.2-10.5 3.4-19-6.2-6.5-9Z", |_| "#fffdf7"),
    ("M-7.5-17h15v9.5H17v15H7.5V17h-15V7.5H-17v-15h9.5Z", |colors| &colors.rose),
];

pub fn apple(pen: &Pen, apple: Apple, size: f64) {
    match apple.portal {
        Some(portal) => {
            mat(pen, centre(apple.cell), portal.pair, size.min(1.0));
            bare_apple(pen, centre(apple.cell), ON_A_MAT * size);
        }
        None => bare_apple(pen, centre(apple.cell), size),
    }
}

pub fn bare_apple(pen: &Pen, (x, y): Point, size: f64) {
    pen.placed(x, y, 0.0, size, || {
        pen.shape("M0-6C-12-13-14 8-4 10L0 9.5 4 10C14 8 12-13 0-6Z", &pen.colors.tomato, 2.0);
        pen.shape("M0-7C0-12 4-14 8-13 7-9 4-7 0-7Z", &pen.colors.leaf, 1.5);
        pen.shape("M-4.5-4a1.5 2.5 0 0 0 0 5 1.5 2.5 0 0 0 0-5Z", "#fffdf7b0", 0.0);
    });
}

/// A portal whose hole opens as its apple shrinks to nothing.
pub fn opening_portal(pen: &Pen, at: Point, pair: usize, uneaten: f64) {
    mat(pen, at, pair, 1.0);
    pen.circle(at.0, at.1, HOLE_RADIUS * (1.0 - uneaten)).paint(HOLE);
    bare_apple(pen, at, ON_A_MAT * uneaten);
}

/// A portal whose apple has gone. The body is drawn over it, and then its `depth`.
pub fn open_portal(pen: &Pen, at: Point, pair: usize, size: f64) {
    mat(pen, at, pair, size);
    pen.circle(at.0, at.1, HOLE_RADIUS * size).paint(HOLE);
}

/// Darkens what is inside an open portal, the more the nearer its middle.
pub fn depth(pen: &Pen, (x, y): Point, size: f64) {
    for radius in [HOLE_RADIUS, 8.0, 5.5] {
        pen.circle(x, y, radius * size).paint("#15131c70");
    }
}

fn mat(pen: &Pen, (x, y): Point, pair: usize, size: f64) {
    let (shape, tint) = MATS[pair];
    pen.placed(x, y, 0.0, size, || pen.shape(shape, tint(&pen.colors), 2.0));
}
