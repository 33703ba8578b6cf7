//! The meters, and the bot's field at either size.

use super::super::super::versus::{Meter, Versus};
use super::super::super::well::HEIGHT;
use super::super::captions::badge;
use super::super::colors::ALARM;
use super::super::draw;
use super::super::flourishes::Flourishes;
use super::super::layout::{CELL, FLANKS, FLOOR, LEFT, TOP, corner};
use super::super::small_field::small_field;
use crate::browser::Pen;

/// A meter's width, which covers the well's edge.
const METER: f64 = 14.0;

/// What a match adds to the player's field.
pub fn own(pen: &Pen, versus: &Versus) {
    meter(pen, &versus.player.meter, versus.ticks(), METER);
    if versus.is_overtime() {
        pen.outlined_label("Overtime", LEFT + 48.0, TOP - 44.0, 20, ALARM);
    }
}

/// On a canvas of its own.
pub fn rival(pen: &Pen, versus: &Versus, flourishes: &Flourishes) {
    draw::draw(pen, &versus.rival_field, flourishes, false, None);
    meter(pen, &versus.rival.meter, versus.ticks(), METER);
    badge(pen, &[versus.level.name()], (FLANKS.0, FLOOR - 26.0), &pen.colors.amber);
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
            pen.paint(color).edge(&colors.outline, 3.0);
        }
    }
}
