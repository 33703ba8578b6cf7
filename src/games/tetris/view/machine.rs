//! What stands still: one faceplate, with windows for the well, Hold and Next. The stylesheet draws the case.

use super::super::well::{HEIGHT, WIDTH};
use super::colors::{ALARM, CHALK, DIM, NIGHT};
use super::layout::{CEILING, CELL, FIELD, FLANKS, FLOOR, LEFT, PANEL, RIM, SIDES, TOP, WELL, corner};
use crate::browser::Pen;

/// Its left edge, width and height. All hang from the ceiling.
type Window = (f64, f64, f64);

const SHAFT: Window = (LEFT, WELL.0, FLOOR - CEILING);
const HOLD: Window = (SIDES.0 - PANEL / 2.0, PANEL, 96.0);
const NEXT: Window = (SIDES.1 - PANEL / 2.0, PANEL, 320.0);

/// From the well's top left corner. Nothing in it is square or bright, so nothing passes for a block.
const SCENERY: [(&str, &str); 3] = [
    ("M246 62a27 27 0 1 0 24 38 22 22 0 0 1-24-38z", "#b9b0e038"),
    ("M0 470q40-52 84-12 50-84 116-14 54-44 100 4v152H0z", "#1d174099"),
    ("M0 540q64-58 140-8 84-62 160-12v80H0z", "#16122ebb"),
];

pub fn draw(pen: &Pen, is_in_danger: bool) {
    pen.backdrop(FIELD, is_in_danger, &|pen| {
        faceplate(pen, is_in_danger);
        for (window, title) in [(HOLD, "Hold"), (NEXT, "Next")] {
            opening(pen, window).paint(NIGHT);
            pen.label(title, window.0 + PANEL / 2.0, CEILING + 20.0, 26, DIM);
        }
        pen.placed(0.0, 0.0, 0.0, 1.0, || {
            opening(pen, SHAFT).paint(NIGHT).clip();
            shaft(pen);
            top_line(pen, is_in_danger);
        });
        for window in [SHAFT, HOLD, NEXT] {
            opening(pen, window).edge(&pen.colors.outline, 2.0);
        }
        speaker(pen);
    });
}

/// Rings the hold box, which is saying no.
pub fn refuse_hold(pen: &Pen) {
    opening(pen, HOLD).edge(&pen.colors.tomato, 6.0);
}

pub fn plate_color(pen: &Pen, is_in_danger: bool) -> &str {
    match (is_in_danger, pen.colors.is_dark) {
        (true, _) => &pen.colors.tomato,
        (false, true) => "#9382d6",
        (false, false) => CHALK,
    }
}

fn opening(pen: &Pen, (left, width, height): Window) -> &Pen {
    pen.rounded(left, CEILING, width, height, 7.0)
}

fn faceplate(pen: &Pen, is_in_danger: bool) {
    let plate = |drop: f64| {
        pen.begin_path();
        for (left, width, height) in [SHAFT, HOLD, NEXT] {
            let (width, height) = (width + 2.0 * RIM, height + 2.0 * RIM + drop);
            let _ = pen.round_rect_with_f64(left - RIM, CEILING - RIM, width, height, 13.0);
        }
        pen
    };
    plate(4.0).edge(&pen.colors.outline, 4.0).paint(&pen.colors.outline);
    plate(0.0).paint(plate_color(pen, is_in_danger));
}

/// A dusk that brightens row by row, in lanes to aim along, between walls that cast a shadow.
fn shaft(pen: &Pen) {
    for y in 0..HEIGHT {
        let top = corner((0, y)).1;
        pen.block(LEFT, top, WELL.0, FLOOR - top, "#7a55e007");
    }
    for star in 1..26 {
        let (x, y) = (f64::from(star * star * 47 % 283), f64::from(star * 97 % 410));
        pen.circle(LEFT + 9.0 + x, TOP + 12.0 + y, 0.9 + 0.4 * f64::from(star % 3)).paint("#d8d0ff66");
    }
    pen.placed(LEFT, TOP, 0.0, 1.0, || SCENERY.iter().for_each(|(data, color)| pen.shape(data, color, 0.0)));
    for x in (1..WIDTH).step_by(2) {
        pen.block(corner((x, 0)).0, TOP, CELL, WELL.1, "#ffffff09");
    }
    for depth in [10.0, 24.0] {
        pen.rounded(LEFT, CEILING, WELL.0, FLOOR, 7.0).edge("#0503143d", depth);
    }
}

/// The stack must stay under it. It is dashed until the stack comes near.
fn top_line(pen: &Pen, is_in_danger: bool) {
    if is_in_danger {
        pen.block(LEFT, CEILING, WELL.0, TOP - CEILING, "#f2704b38");
        return pen.block(LEFT, TOP - 2.0, WELL.0, 4.0, ALARM);
    }
    for x in 0..WIDTH {
        pen.rounded(corner((x, 0)).0 + 7.0, TOP - 1.0, CELL - 14.0, 2.0, 1.0).paint("#b9b0e099");
    }
}

fn speaker(pen: &Pen) {
    for hole in 0..20 {
        let (x, y) = (f64::from(hole % 4) - 1.5, f64::from(hole / 4));
        pen.circle(FLANKS.1 + 13.0 * x, FLOOR - 8.0 - 13.0 * y, 3.4).paint("#16122e80");
    }
}
