//! What the field says: the wall's name and par time, the multiplier, the stars just earned, and how to fire.

use super::super::order::Design;
use super::super::powers::Power;
use super::super::rules::BrickBreaker;
use super::super::stars::{Award, MOST_STARS};
use super::super::{HEIGHT, WIDTH};
use super::pieces::STAR;
use crate::browser::effects::pop;
use crate::browser::{Pen, theme};
use crate::play::{Game, clock_text};

const MULTIPLIERS: [&str; 4] = ["×2", "×3", "×4", "×5"];
/// In seconds.
const AWARD_LIFE: f64 = 1.5;

/// The texts are made once for each wall.
#[derive(Default)]
pub struct Captions {
    of: Option<(usize, Design)>,
    level: String,
    name: String,
    par: String,
    how_to_fire: &'static str,
    /// The stars of the wall before, and for how long they have shown.
    award: Option<(u32, f64)>,
}

impl Captions {
    pub fn show_award(&mut self, award: Option<Award>) {
        self.award = award.map(|award| (award.stars, 0.0));
    }

    pub fn is_busy(&self) -> bool {
        self.award.is_some()
    }

    pub fn advance(&mut self, game: &BrickBreaker, seconds: f64) {
        self.award =
            self.award.map(|(stars, age)| (stars, age + seconds)).filter(|(_, age)| *age < AWARD_LIFE);
        if self.of != Some((game.level, game.design)) {
            self.of = Some((game.level, game.design));
            (self.level, self.name) = (format!("Level {}", game.level + 1), game.design.name());
            self.par =
                game.design.named().map(|level| clock_text(1000 * level.par_seconds)).unwrap_or_default();
            let is_touched = theme::matches("(pointer: coarse)");
            self.how_to_fire =
                if is_touched { "Hold a finger down to fire" } else { "Space or click to fire" };
        }
    }

    pub fn draw_behind(&self, pen: &Pen, game: &BrickBreaker) {
        // Low down, where they are not taken for the next wall's.
        if let Some((earned, age)) = self.award {
            let is_calm = pen.colors.reduced_motion;
            let (size, age) =
                if is_calm { (1.0, f64::MAX) } else { (((AWARD_LIFE - age) / 0.15).min(1.0), age) };
            stars(pen, (WIDTH / 2.0, 503.0), 1.6 * size, earned, age);
        }
        if game.status().is_over() {
            return;
        }
        if let Some(text) =
            (game.multiplier() as usize).checked_sub(2).and_then(|place| MULTIPLIERS.get(place))
        {
            pen.label(text, WIDTH / 2.0, 400.0, 96, "#f07fae38");
        }
        if game.timers.is_on(Power::Laser) && game.laser.last_shot.is_none() {
            pen.label(self.how_to_fire, WIDTH / 2.0, 455.0, 18, &pen.colors.muted);
        }
        let Some(left) = game.design.named().and_then(|level| game.effort.par_left(level)) else { return };
        pen.block(0.0, HEIGHT - 40.0, WIDTH * left, 3.0, &pen.colors.amber);
        if game.is_serving() {
            stars(pen, (WIDTH - 96.0, HEIGHT - 19.0), 0.75, MOST_STARS, f64::MAX);
            pen.label(&self.par, WIDTH - 42.0, HEIGHT - 19.0, 18, &pen.colors.muted);
        }
    }

    /// `wall_age` is the time in seconds since the wall began to drop into place.
    pub fn draw_in_front(&self, pen: &Pen, game: &BrickBreaker, wall_age: f64) {
        if game.is_serving() {
            pen.placed(WIDTH / 2.0, 350.0, 0.0, pop(wall_age / 0.4), || {
                pen.label(&self.level, 0.0, -20.0, 18, &pen.colors.muted);
                pen.label(&self.name, 0.0, 10.0, 34, &pen.colors.ink);
            });
        }
    }
}

/// A row of stars, of which the first `earned` fill in turn as `age` grows.
fn stars(pen: &Pen, (x, y): (f64, f64), size: f64, earned: u32, age: f64) {
    for place in 0..MOST_STARS {
        let x = x + 23.0 * size * (f64::from(place) - 1.0);
        let swell = if place < earned { pop((age - 0.17 * f64::from(place)) / 0.3) } else { 0.0 };
        pen.placed(x, y, 0.0, size, || pen.shape(STAR, &pen.colors.line, 0.0));
        if swell > 0.01 {
            pen.placed(x, y, 0.0, size * swell, || pen.shape(STAR, &pen.colors.amber, 1.4));
        }
    }
}
