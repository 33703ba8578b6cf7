//! A second field at the foot of the column under the hold box: the bot's, or a ghost's.

use super::super::round::Round;
use super::super::rules::Tetris;
use super::draw::{self, DANGER, frame_color};
use super::flourishes::Flourishes;
use super::layout::{LEFT, SIDES, TOP, WELL};
use crate::browser::Pen;
use crate::play::ghost::Ghost;

const FLOOR: f64 = TOP + WELL.1;
/// With a meter beside it, it fills the width of the column.
const SCALE: f64 = 0.22;
const SMALL_LEFT: f64 = 8.0;

/// `more` is drawn over it, in the layout's units.
pub fn small_field(pen: &Pen, title: &str, field: &Tetris, flourishes: &Flourishes, more: &dyn Fn()) {
    let colors = &pen.colors;
    pen.label(title, SIDES.0, FLOOR - 156.0, 21, &colors.muted);
    pen.placed(SMALL_LEFT - SCALE * LEFT, FLOOR + 4.0 - SCALE * FLOOR, 0.0, SCALE, || {
        let edge = if field.well.rows().len() >= DANGER { &colors.tomato } else { frame_color(pen) };
        outline(pen).paint(&colors.surface).edge(edge, 10.0);
        draw::contents(pen, field, flourishes, false);
        more();
    });
}

/// It is veiled, and more so once its run has ended.
pub fn ghost_field(pen: &Pen, ghost: &Ghost<Round>, flourishes: &Flourishes) {
    small_field(pen, "Ghost", &ghost.game().field, flourishes, &|| {
        draw::faded(pen, 0.55 - 0.3 * ghost.presence(), || {
            outline(pen).paint(&pen.colors.surface);
        });
    });
}

fn outline(pen: &Pen) -> &Pen {
    pen.rounded(LEFT - 6.0, TOP - 6.0, WELL.0 + 12.0, WELL.1 + 12.0, 18.0)
}
