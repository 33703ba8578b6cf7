//! Where the well lies on the canvas, and the colour of each shape.

use super::super::piece::Shape;
use super::super::well::{HEIGHT, WIDTH};
use crate::browser::effects::{Tint, tint_of};
use crate::play::Accent;

pub const CELL: f64 = 30.0;
/// Rows that show above the well, where pieces enter.
pub const HEADROOM: i32 = 2;
pub const PANEL: f64 = 80.0;
pub const LEFT: f64 = PANEL + 14.0;
pub const TOP: f64 = HEADROOM as f64 * CELL;
pub const WELL: (f64, f64) = (WIDTH as f64 * CELL, HEIGHT as f64 * CELL);
pub const FIELD: (f64, f64) = (WELL.0 + 2.0 * LEFT, TOP + WELL.1 + 12.0);

/// The middles of the two side columns.
pub const SIDES: (f64, f64) = (PANEL / 2.0 + 2.0, FIELD.0 - PANEL / 2.0 - 2.0);

pub fn tint(shape: Shape) -> Tint {
    use Accent::{Amber, Leaf, Rose, Sky, Teal, Tomato, Violet};
    tint_of([Teal, Sky, Tomato, Amber, Leaf, Violet, Rose][shape as usize])
}

/// The top left corner of a cell of the well.
pub fn corner((x, y): (i32, i32)) -> (f64, f64) {
    (LEFT + f64::from(x) * CELL, TOP + f64::from(HEIGHT - 1 - y) * CELL)
}
