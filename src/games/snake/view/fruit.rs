//! Drawing an apple, and what is left of one.

use std::f64::consts::TAU;

use js_sys::Math;

use super::ground::Point;
use crate::browser::Pen;

pub fn apple(pen: &Pen, (x, y): Point, size: f64) {
    pen.placed(x, y, 0.0, size, || {
        pen.shape("M0-6C-12-13-14 8-4 10L0 9.5 4 10C14 8 12-13 0-6Z", &pen.colors.tomato, 2.0);
        pen.shape("M0-7C0-12 4-14 8-13 7-9 4-7 0-7Z", &pen.colors.leaf, 1.5);
        pen.shape("M-4.5-4a1.5 2.5 0 0 0 0 5 1.5 2.5 0 0 0 0-5Z", "#fffdf7b0", 0.0);
    });
}

/// Crumbs and the points scored, `age` of the way through their life, on a lawn this wide.
pub fn crumbs(pen: &Pen, (x, y): Point, age: f64, lawn_width: f64) {
    let flown = if pen.colors.reduced_motion { 0.0 } else { 1.0 - (1.0 - age) * (1.0 - age) };
    let radius = 3.5 * (1.0 - age);
    pen.begin_path();
    for crumb in (0..7).filter(|_| flown > 0.0) {
        let angle = f64::from(crumb) * TAU / 7.0 + x;
        let (x, y) = (x + Math::cos(angle) * 30.0 * flown, y + Math::sin(angle) * 30.0 * flown);
        pen.move_to(x + radius, y);
        let _ = pen.arc(x, y, radius, 0.0, TAU);
    }
    pen.paint(&pen.colors.tomato);
    pen.set_global_alpha((3.0 - 3.0 * age).min(1.0));
    let (x, y) = (x.clamp(18.0, lawn_width - 18.0), (y - 20.0 - 14.0 * flown).max(10.0));
    pen.outlined_label("+10", x, y, 20, &pen.colors.amber);
}
