//! Drawing the bird and its medals, each around the origin.

use super::super::rules::Medal;
use crate::browser::Pen;
use crate::browser::effects::Tint;

pub const CREAM: &str = "#fffdf7";
const STAR: &str = "M0-8l2.4 5 5.4.7-4 3.8 1 5.4L0 4.3l-4.8 2.6 1-5.4-4-3.8 5.4-.7z";

pub struct Plumage<'a> {
    pub body: &'a str,
    pub belly: &'a str,
    /// Of the beak and the wing.
    pub trim: &'a str,
}

/// `wing` runs from -1, fully down, to 1, fully up.
pub fn bird(pen: &Pen, plumage: Plumage<'_>, wing: f64, is_dazed: bool) {
    let colors = &pen.colors;
    pen.shape("M-12-3l-9-5q-2 4 1 7-2 3 0 5l9 1zM-3-11q-5-4-3-7 4 1 5 4 0-4 3-4 2 3 1 7z", plumage.body, 1.8);
    pen.oval(0.0, 0.0, 15.0, 12.5).paint(plumage.body);
    pen.shape("M-7 11Q-1 1 14 3.5 10 15.5-7 11z", plumage.belly, 0.0);
    pen.edge(&colors.outline, 2.0);
    pen.shape("M12-3.5q6 0 9 4-3 4-9 4-2-4 0-8z", plumage.trim, 1.8);
    pen.circle(6.0, -4.5, 4.8).paint(CREAM).edge(&colors.outline, 1.5);
    if is_dazed {
        pen.shape("M4-6.5l4 4m0-4l-4 4", "", 1.5);
    } else {
        pen.circle(7.4, -4.3, 2.1).paint(&colors.outline);
    }
    pen.placed(-1.0, 1.0, 0.85 * wing, 1.0, || {
        pen.shape("M1 0q-3-7-15-4 0 4 3 5-1 3 3 4Q0 6 1 0z", plumage.trim, 1.8)
    });
}

pub fn medal_look(medal: Medal) -> (&'static str, Tint) {
    match medal {
        Medal::Bronze => ("Bronze", |_| "#dd9a62"),
        Medal::Silver => ("Silver", |_| "#ccd3dc"),
        Medal::Gold => ("Gold", |colors| &colors.amber),
        Medal::Platinum => ("Platinum", |_| "#c9f3ee"),
    }
}

/// It bears one to four stars, so that colour is not all that tells medals apart.
pub fn medal(pen: &Pen, medal: Medal) {
    let colors = &pen.colors;
    pen.shape("M-16 10l-8 32 12-5 7 10 7-30zM16 10l8 32-12-5-7 10-7-30z", &colors.tomato, 2.5);
    pen.circle(0.0, 0.0, 27.0).paint(medal_look(medal).1(colors)).edge(&colors.outline, 2.5);
    pen.circle(0.0, 0.0, 20.0).edge("#0003", 2.0);
    let (scale, places): (f64, &[(f64, f64)]) = match medal {
        Medal::Bronze => (1.7, &[(0.0, 0.5)]),
        Medal::Silver => (1.05, &[(-9.0, 0.0), (9.0, 0.0)]),
        Medal::Gold => (0.95, &[(0.0, -8.0), (-8.5, 6.0), (8.5, 6.0)]),
        Medal::Platinum => (0.85, &[(0.0, -10.0), (-10.0, 0.0), (10.0, 0.0), (0.0, 10.5)]),
    };
    for &(x, y) in places {
        pen.placed(x, y, 0.0, scale, || pen.shape(STAR, CREAM, 1.5 / scale));
    }
}
