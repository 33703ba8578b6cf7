//! Decoration that canvas games share: flying chips, rings, rising text and shake.
//!
//! A view adds to it from the rules' events, then each frame calls `advance` and `draw`.

use std::f64::consts::TAU;

use super::{Palette, Pen};
use crate::play::{Accent, Rng};

/// Picks a colour when it is drawn, so that it follows the theme: `|colors| &colors.amber`.
pub type Tint = fn(&Palette) -> &str;

/// The oldest chips give way to new ones, which bounds the work of a frame.
const MOST_CHIPS: usize = 120;
const MOST_NOTES: usize = 8;
const GRAVITY: f64 = 900.0;
/// In seconds.
const RING_LIFE: f64 = 0.3;
const NOTE_LIFE: f64 = 0.8;

pub fn tint_of(accent: Accent) -> Tint {
    match accent {
        Accent::Tomato => |colors| &colors.tomato,
        Accent::Amber => |colors| &colors.amber,
        Accent::Leaf => |colors| &colors.leaf,
        Accent::Teal => |colors| &colors.teal,
        Accent::Sky => |colors| &colors.sky,
        Accent::Violet => |colors| &colors.violet,
        Accent::Rose => |colors| &colors.rose,
    }
}

/// From 0 to 1 as `progress` goes from 0 to 1, with a small overshoot.
pub fn pop(progress: f64) -> f64 {
    let rest = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// Swings between -1 and 1 once a turn.
pub fn wave(turns: f64) -> f64 {
    (turns * TAU).sin()
}

struct Chip {
    at: (f64, f64),
    speed: (f64, f64),
    radius: f64,
    life: f64,
    tint: Tint,
}

struct Ring {
    at: (f64, f64),
    radius: f64,
    age: f64,
    tint: Tint,
}

struct Note {
    at: (f64, f64),
    text: String,
    size: u32,
    age: f64,
    tint: Tint,
}

pub struct Effects {
    chips: Vec<Chip>,
    rings: Vec<Ring>,
    notes: Vec<Note>,
    shake: f64,
    clock: f64,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        let rng = Rng::new(0);
        Self { chips: Vec::new(), rings: Vec::new(), notes: Vec::new(), shake: 0.0, clock: 0.0, rng }
    }
}

impl Effects {
    /// Throws `count` chips from a point, at up to `speed` logical px/s.
    pub fn burst(&mut self, at: (f64, f64), count: usize, speed: f64, tint: Tint) {
        for _ in 0..count {
            let (turn, pace) = (self.rng.unit(), speed * (0.35 + 0.65 * self.rng.unit()));
            let speed = (wave(turn) * pace, wave(turn + 0.25) * pace - speed / 2.0);
            let (radius, life) = (2.0 + 2.5 * self.rng.unit(), 0.35 + 0.3 * self.rng.unit());
            self.chips.push(Chip { at, speed, radius, life, tint });
        }
        self.chips.drain(..self.chips.len().saturating_sub(MOST_CHIPS));
    }

    /// A ring that spreads to `radius` and thins away.
    pub fn ring(&mut self, at: (f64, f64), radius: f64, tint: Tint) {
        self.rings.push(Ring { at, radius, age: 0.0, tint });
    }

    /// Text that pops up, rises and shrinks away.
    pub fn note(&mut self, at: (f64, f64), text: String, size: u32, tint: Tint) {
        if self.notes.len() == MOST_NOTES {
            self.notes.remove(0);
        }
        self.notes.push(Note { at, text, size, age: 0.0, tint });
    }

    /// Shakes what is drawn inside `shaken`, by up to `reach` logical pixels at first.
    pub fn shake(&mut self, reach: f64) {
        self.shake = self.shake.max(reach);
    }

    pub fn advance(&mut self, seconds: f64) {
        self.clock += seconds;
        self.shake = (self.shake - 28.0 * seconds).max(0.0);
        self.chips.retain_mut(|Chip { at, speed, life, .. }| {
            speed.1 += GRAVITY * seconds;
            *at = (at.0 + speed.0 * seconds, at.1 + speed.1 * seconds);
            *life -= seconds;
            *life > 0.0
        });
        self.rings.retain_mut(|ring| {
            ring.age += seconds;
            ring.age < RING_LIFE
        });
        self.notes.retain_mut(|note| {
            note.age += seconds;
            note.age < NOTE_LIFE
        });
    }

    /// Whether another frame would look different.
    pub fn is_busy(&self) -> bool {
        self.is_shaking() || !self.chips.is_empty() || !self.rings.is_empty() || !self.notes.is_empty()
    }

    fn is_shaking(&self) -> bool {
        self.shake > 0.0
    }

    pub fn shaken(&self, pen: &Pen, draw: impl FnOnce()) {
        let reach = if pen.colors.reduced_motion { 0.0 } else { self.shake };
        pen.placed(reach * wave(self.clock * 17.0), reach * wave(self.clock * 23.0), 0.0, 1.0, draw);
    }

    /// With reduced motion only the text shows, and it stands still.
    pub fn draw(&self, pen: &Pen) {
        let calm = pen.colors.reduced_motion;
        if !calm {
            self.draw_chips(pen);
            for Ring { at, radius, age, tint } in &self.rings {
                let rest = 1.0 - age / RING_LIFE;
                pen.circle(at.0, at.1, radius * (1.0 - 0.8 * rest * rest))
                    .edge(tint(&pen.colors), 7.0 * rest);
            }
        }
        for Note { at, text, size, age, tint } in &self.notes {
            let swell = pop(0.3 + age / 0.2) * ((NOTE_LIFE - age) / 0.12).min(1.0);
            let (rise, scale) = if calm { (0.0, 1.0) } else { (36.0 * age, swell) };
            pen.placed(at.0, at.1 - rise, 0.0, scale, || {
                pen.outlined_label(text, 0.0, 0.0, *size, tint(&pen.colors));
            });
        }
    }

    /// Neighbours of one colour share a path: setting a colour costs more than adding a circle.
    fn draw_chips(&self, pen: &Pen) {
        let color = |chip: &Chip| (chip.tint)(&pen.colors);
        for chips in self.chips.chunk_by(|one, next| color(one) == color(next)) {
            pen.begin_path();
            for Chip { at, radius, life, .. } in chips {
                let radius = radius * (life / 0.2).min(1.0);
                pen.move_to(at.0 + radius, at.1);
                let _ = pen.arc(at.0, at.1, radius, 0.0, TAU);
            }
            pen.paint(color(&chips[0]));
        }
    }
}
