//! A second field at the foot of the column under the hold box: the bot's, or a ghost's.

use super::super::round::Round;
use super::super::rules::Tetris;
use super::colors::NIGHT;
use super::draw;
use super::flourishes::Flourishes;
use super::layout::{FLANKS, FLOOR, LEFT, TOP, WELL};
use super::machine::plate_color;
use crate::browser::Pen;
use crate::play::ghost::Ghost;

/// With a meter beside it, it fills the width of the column.
const SCALE: f64 = 0.2;
const SMALL_LEFT: f64 = 8.0;

/// `more` is drawn over it, in the layout's units.
pub fn small_field(pen: &Pen, title: &str, field: &Tetris, flourishes: &Flourishes, more: &dyn Fn()) {
    pen.label(title, FLANKS.0, FLOOR - 140.0, 21, &pen.colors.ink);
    pen.placed(SMALL_LEFT - SCALE * LEFT, FLOOR - SCALE * FLOOR, 0.0, SCALE, || {
        outline(pen).paint(NIGHT).edge(plate_color(pen, draw::is_in_danger(field)), 12.0);
        draw::contents(pen, field, flourishes, false);
        more();
    });
}

/// It is veiled, and more so once its run has ended.
pub fn ghost_field(pen: &Pen, ghost: &Ghost<Round>, flourishes: &Flourishes) {
    small_field(pen, "Ghost", &ghost.game().field, flourishes, &|| {
        draw::faded(pen, 0.55 - 0.3 * ghost.presence(), || {
            outline(pen).paint(NIGHT);
        });
    });
}

fn outline(pen: &Pen) -> &Pen {
    pen.rounded(LEFT - 6.0, TOP - 6.0, WELL.0 + 12.0, WELL.1 + 12.0, 18.0)
}
