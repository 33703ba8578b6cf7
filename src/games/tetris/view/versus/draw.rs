//! The meters, and the bot's field at either size.

use super::super::super::versus::{Meter, Versus};
use super::super::super::well::HEIGHT;
use super::super::draw;
use super::super::flourishes::Flourishes;
use super::super::layout::{CELL, LEFT, PANEL, SIDES, TOP, WELL, corner};
use super::super::small_field::small_field;
use crate::browser::Pen;

const FLOOR: f64 = TOP + WELL.1;
/// A meter's width, which covers the well's edge.
const METER: f64 = 16.0;

/// What a match adds to the player's field.
pub fn own(pen: &Pen, versus: &Versus) {
    meter(pen, &versus.player.meter, versus.ticks(), METER);
    if versus.is_overtime() {
        badge(pen, "Overtime", 17, FLOOR - 212.0, &pen.colors.tomato);
    }
}

/// On a canvas of its own.
pub fn rival(pen: &Pen, versus: &Versus, flourishes: &Flourishes) {
    draw::draw(pen, &versus.rival_field, flourishes, false, None);
    meter(pen, &versus.rival.meter, versus.ticks(), METER);
    badge(pen, versus.level.name(), 21, FLOOR - 12.0, &pen.colors.accent);
}

/// On the player's canvas.
pub fn small_rival(pen: &Pen, versus: &Versus, flourishes: &Flourishes) {
    let own_meter = || meter(pen, &versus.rival.meter, versus.ticks(), CELL);
    small_field(pen, versus.level.name(), &versus.rival_field, flourishes, &own_meter);
}

/// A pip beside each row that is coming. One that cannot rise yet is thinner, as well as another colour.
fn meter(pen: &Pen, meter: &Meter, tick: u32, width: f64) {
    let [due, all] = [meter.rows_due(tick), meter.rows()].map(|rows| HEIGHT.min(rows as i32));
    let colors = &pen.colors;
    for (rows, inset, color) in [(0..due, 0.0, &colors.tomato), (due..all, width / 7.0, &colors.amber)] {
        if !rows.is_empty() {
            pen.begin_path();
            for y in rows {
                let (left, top) = (LEFT - width + inset, corner((0, y)).1 + 1.0);
                let _ = pen.round_rect_with_f64(left, top, width - 2.0 * inset, CELL - 2.0, 4.0);
            }
            pen.paint(color).edge(&colors.outline, 1.5);
        }
    }
}

fn badge(pen: &Pen, text: &str, size: u32, y: f64, color: &str) {
    let outline = &pen.colors.outline;
    pen.rounded(SIDES.0 - PANEL / 2.0, y - 16.0, PANEL - 4.0, 32.0, 10.0).paint(color).edge(outline, 2.0);
    pen.label(text, SIDES.0 - 2.0, y, size, outline);
}
