//! Words on the machine's flanks, where they hide nothing.

use super::super::rules::Tetris;
use super::flourishes::Flourishes;
use super::layout::{CEILING, FLANKS};
use crate::browser::Pen;
use crate::browser::effects::pop;

const WIDTH: f64 = 72.0;
const LINE: f64 = 21.0;

/// The last feat under Hold, and a run of hard clears under Next.
pub fn feats(pen: &Pen, game: &Tetris, flourishes: &Flourishes) {
    let colors = &pen.colors;
    if let Some(chain @ 1..) = game.streaks.difficult.checked_sub(1) {
        badge(pen, &["Back", "to back", &format!("×{chain}")], (FLANKS.1, CEILING + 344.0), &colors.rose);
    }
    let (lines, left) = &flourishes.caption;
    let scale = if colors.reduced_motion { 1.0 } else { pop(0.4 + (Flourishes::CAPTION_LIFE - left) / 0.25) };
    let mut top = CEILING + 168.0;
    for (text, tint) in lines.iter().filter(|_| *left > 0.0) {
        let words: Vec<&str> = text.split(' ').collect();
        pen.placed(FLANKS.0, top, 0.0, scale, || {
            pen.set_global_alpha((left / 0.3).min(1.0));
            badge(pen, &words, (0.0, 0.0), tint(colors));
        });
        top += height(&words) + 5.0;
    }
}

/// Under the player's own hold box.
pub fn hold_reminder(pen: &Pen, game: &Tetris) {
    if game.hold_is_spent {
        pen.labels(
            ["Once a", "piece"].into_iter(),
            (FLANKS.0 - 3.0, CEILING + 124.0),
            LINE,
            20,
            &pen.colors.ink,
        );
    }
}

/// It hangs from the middle of its top edge.
pub fn badge(pen: &Pen, lines: &[&str], (x, y): (f64, f64), color: &str) {
    let outline = &pen.colors.outline;
    pen.rounded(x - WIDTH / 2.0, y, WIDTH, height(lines), 10.0).paint(color).edge(outline, 2.0);
    pen.labels(lines.iter().copied(), (x, y + 15.0), LINE, 20, outline);
}

fn height(lines: &[&str]) -> f64 {
    LINE * lines.len() as f64 + 9.0
}
