//! Drawing the moles, the bomb and the mallet. The origin is the mouth of their hole.

use super::super::schedule::Visitor;
use super::garden::CREAM;
use crate::browser::Pen;
use crate::browser::effects::wave;

/// How far a visitor must sink to be out of sight.
pub const STATURE: f64 = 118.0;

const STAR: &str = "M0-8l2.4 5 5.4.7-4 3.8 1 5.4L0 4.3l-4.8 2.6 1-5.4-4-3.8 5.4-.7z";

/// `clock` is in seconds, and moves sparks and stars.
pub fn draw(pen: &Pen, visitor: Visitor, is_hit: bool, clock: f64) {
    match visitor {
        Visitor::Bomb => bomb(pen, clock),
        Visitor::Mole => mole(pen, "#a9795a", "#e9c9a3", is_hit),
        Visitor::Golden => {
            mole(pen, &pen.colors.amber, "#fff0bd", is_hit);
            pen.shape("M-17-72l-5-23 13 10 9-15 9 15 13-10-5 23q-17-5-34 0z", "#ffe27a", 2.5);
            for (x, y, phase) in [(-48.0, -62.0, 0.0), (48.0, -78.0, 0.4)] {
                let scale = 1.0 + 0.3 * wave(3.0 * clock + phase);
                pen.placed(x, y, 0.0, scale, || {
                    pen.shape("M0-9Q1-1 9 0 1 1 0 9-1 1-9 0-1-1 0-9z", CREAM, 0.0)
                });
            }
        }
    }
    if is_hit {
        for third in 0..3 {
            let turn = 2.0 * clock + f64::from(third) / 3.0;
            let (x, y) = (34.0 * wave(turn), -92.0 + 8.0 * wave(turn + 0.25));
            pen.placed(x, y, 0.0, 1.1, || pen.shape(STAR, &pen.colors.amber, 1.5));
        }
    }
}

fn mole(pen: &Pen, fur: &str, muzzle: &str, is_hit: bool) {
    let colors = &pen.colors;
    pen.shape("M-37 40V-38c0-26 16-42 37-42s37 16 37 42V40z", fur, 2.5);
    pen.shape("M-22 40V12a22 20 0 0 1 44 0V40zM-20-33a20 15 0 1 1 40 0 20 15 0 1 1-40 0z", muzzle, 0.0);
    if is_hit {
        pen.shape("M-21-60l10 9m0-9l-10 9M11-60l10 9m0-9l-10 9", "", 3.0);
        pen.oval(0.0, -25.0, 5.0, 6.0).paint(&colors.outline);
    } else {
        pen.shape("M-15-61a4.5 5.5 0 1 0 .01 0zM15-61a4.5 5.5 0 1 0 .01 0z", &colors.outline, 0.0);
        pen.shape("M-16.5-59.5a1.6 1.6 0 1 0 .01 0zM13.5-59.5a1.6 1.6 0 1 0 .01 0z", CREAM, 0.0);
        pen.shape("M-5.5-29v9h11v-9zM0-30v10", CREAM, 1.8);
        pen.shape("M-12-32q6 7 12-1 6 8 12 1", muzzle, 2.0);
    }
    pen.shape("M-22-38l-21-4m21 10l-20 3M22-38l21-4m-21 10l20 3", "", 1.5);
    pen.oval(0.0, -42.0, 9.0, 6.5).paint(&colors.rose).edge(&colors.outline, 2.0);
    pen.shape(
        "M-35 6a11 11 0 0 1 22 0q-11 5-22 0zm8 2v-6m7 6v-6M13 6a11 11 0 0 1 22 0q-11 5-22 0zm7 2v-6m7 6v-6",
        "#f6b9b0",
        2.0,
    );
}

fn bomb(pen: &Pen, clock: f64) {
    let colors = &pen.colors;
    pen.shape("M0-70q0-18 18-16", "", 3.5);
    pen.rounded(-10.0, -72.0, 20.0, 16.0, 4.0).paint("#98a2b0").edge(&colors.outline, 2.5);
    pen.circle(0.0, -23.0, 39.0).paint("#3f3b4a").edge(&colors.outline, 2.5);
    pen.shape("M-30-34q4-16 20-20l2 6q-12 3-16 16z", "#fff6", 0.0);
    pen.shape("M-14-31l5-5 9 9 9-9 5 5-9 9 9 9-5 5-9-9-9 9-5-5 9-9z", &colors.tomato, 0.0);
    pen.placed(21.0, -86.0, 9.0 * clock, 1.4 + 0.3 * wave(7.0 * clock), || {
        pen.shape(STAR, &colors.amber, 1.2)
    });
}

/// `lift` runs from 0, as it lands, to 1.
pub fn mallet(pen: &Pen, strike_y: f64, lift: f64) {
    let colors = &pen.colors;
    pen.placed(78.0, strike_y - 20.0, 0.9 * lift * lift - 0.1, 1.0, || {
        pen.set_global_alpha((4.0 - 4.0 * lift).min(1.0));
        pen.rounded(-66.0, -12.0, 74.0, 11.0, 5.0).paint("#ecc98c").edge(&colors.outline, 2.5);
        pen.rounded(-95.0, -33.0, 36.0, 52.0, 9.0).paint(&colors.tomato).edge(&colors.outline, 2.5);
        pen.shape("M-95-23h36v6h-36zM-95 3h36v6h-36z", CREAM, 2.0);
    });
}
