//! Where the well and its two flanks lie on the canvas. The stylesheet repeats `FIELD`.

use super::super::well::{HEIGHT, WIDTH};

pub const CELL: f64 = 30.0;
/// Rows that show above the line, where pieces enter.
pub const HEADROOM: i32 = 2;
/// How much of the faceplate shows around a window.
pub const RIM: f64 = 6.0;
/// The width of the windows for Hold and Next.
pub const PANEL: f64 = 68.0;
pub const LEFT: f64 = PANEL + 2.0 * RIM + 2.0;
pub const CEILING: f64 = RIM + 2.0;
pub const TOP: f64 = CEILING + HEADROOM as f64 * CELL;
pub const WELL: (f64, f64) = (WIDTH as f64 * CELL, HEIGHT as f64 * CELL);
pub const FLOOR: f64 = TOP + WELL.1;
pub const FIELD: (f64, f64) = (WELL.0 + 2.0 * LEFT, FLOOR + 12.0);

/// The middles of the two windows.
pub const SIDES: (f64, f64) = (LEFT - RIM - PANEL / 2.0, LEFT + WELL.0 + RIM + PANEL / 2.0);
/// The middles of the room under them.
pub const FLANKS: (f64, f64) = (SIDES.0 - 4.0, SIDES.1 + 4.0);

/// The top left corner of a cell of the well.
pub fn corner((x, y): (i32, i32)) -> (f64, f64) {
    (LEFT + f64::from(x) * CELL, TOP + f64::from(HEIGHT - 1 - y) * CELL)
}
