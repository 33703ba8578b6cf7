//! What the fence's two signs say: the time or the lives that are left, and the way to the next multiplier.

use super::super::round::{LIVES, Round};
use super::super::rules::{HITS_PER_STEP, TOP_MULTIPLIER, WhackAMole};
use super::super::schedule::{ROUND_TICKS, STAGE_TICKS};
use super::garden::CREAM;
use crate::browser::Pen;

const MIDDLE: f64 = 48.0;
const BAR_END: f64 = 242.0;
const HEART: &str = "M0 12C-19-1-11-17 0-7 11-17 19-1 0 12z";
const CRACK: &str = "M0-7l-3 6 5 4-2 9";

/// `swell` enlarges the multiplier.
pub fn draw(pen: &Pen, round: &Round, swell: f64) {
    match round.lives() {
        Some(lives) => lives_and_stage(pen, lives, round.lawn.ticks),
        None => time_left(pen, &round.lawn),
    }
    combo(pen, &round.lawn, swell);
}

pub fn broken_heart(pen: &Pen) {
    pen.shape(HEART, &pen.colors.tomato, 1.2);
    pen.shape(CRACK, "", 1.6);
}

/// In its four stages.
fn time_left(pen: &Pen, game: &WhackAMole) {
    let colors = &pen.colors;
    let left = f64::from(ROUND_TICKS.saturating_sub(game.ticks)) / f64::from(ROUND_TICKS);
    pen.label(&game.seconds_left().to_string(), 40.0, MIDDLE, 26, &colors.outline);
    bar(pen, 66.0, left, if game.seconds_left() <= 10 { &colors.tomato } else { &colors.amber });
    pen.shape("M110 40v16m44-16v16m44-16v16", "", 1.5);
}

/// The bar fills until the moles next get quicker.
fn lives_and_stage(pen: &Pen, lives: u32, ticks: u32) {
    for life in 0..LIVES {
        let (fill, scale) = if life < lives { (pen.colors.tomato.as_str(), 1.1) } else { (CREAM, 0.75) };
        pen.placed(39.0 + 32.0 * f64::from(life), MIDDLE - 1.0, 0.0, scale, || pen.shape(HEART, fill, 2.0));
    }
    bar(pen, 128.0, f64::from(ticks % STAGE_TICKS) / f64::from(STAGE_TICKS), &pen.colors.amber);
}

fn bar(pen: &Pen, from: f64, share: f64, color: &str) {
    pen.rounded(from, 40.0, (BAR_END - from) * share, 16.0, 5.0).paint(color);
    pen.rounded(from, 40.0, BAR_END - from, 16.0, 5.0).edge(&pen.colors.outline, 2.0);
}

fn combo(pen: &Pen, game: &WhackAMole, swell: f64) {
    let (colors, multiplier) = (&pen.colors, game.multiplier());
    let label = ["×1", "×2", "×3", "×4", "×5"][multiplier as usize - 1];
    pen.placed(292.0, MIDDLE, 0.0, 1.0 + swell, || pen.label(label, 0.0, 0.0, 26, &colors.outline));
    let lit = if multiplier == TOP_MULTIPLIER { HITS_PER_STEP } else { game.combo % HITS_PER_STEP };
    for pip in 0..HITS_PER_STEP {
        pen.circle(324.0 + 16.5 * f64::from(pip), MIDDLE, 6.0);
        pen.paint(if pip < lit { &colors.tomato } else { CREAM }).edge(&colors.outline, 2.0);
    }
}
