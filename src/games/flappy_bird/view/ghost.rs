//! The rival's bird, and the tag in the soil where it fell.

use super::super::rules::{BIRD_X, FlappyBird, GROUND, Phase, WIDTH};
use super::bird::{self, CREAM, Plumage};
use super::flight::{self, Position};
use crate::browser::Pen;
use crate::browser::effects::wave;
use crate::play::Game;
use crate::play::ghost::Ghost;

const TAG: &str = "M0 0l8 9h22q7 0 7 7v16q0 7-7 7h-60q-7 0-7-7V16q0-7 7-7h22z";
const SPOOK: &str = "M-8 9V-1a8 8 0 0 1 16 0V9L4 6.5 0 9l-4-2.5zM-2-2v2M3-2v2";
/// Beyond the field by this much, neither shows.
const REACH: f64 = 40.0;

#[derive(Default)]
pub struct GhostBird {
    tilt: f64,
}

impl GhostBird {
    pub fn advance(&mut self, ghost: &Ghost<FlappyBird>, seconds: f64) {
        self.tilt = flight::tilted(self.tilt, ghost.game(), seconds);
    }

    /// The player's bird has flown `distance`. Either may have waited after a pause, so the two can be apart.
    pub fn draw(&self, pen: &Pen, ghost: &Ghost<FlappyBird>, distance: f64, lag: f64) {
        let game = ghost.game();
        let at = Position::of(game, if ghost.has_ended() { 0.0 } else { lag });
        // One that was left in mid-air does not hang there.
        let presence = if game.phase == Phase::Down { 1.0 } else { ghost.presence() };
        if let Some(x) = in_sight(at.distance, distance).filter(|_| game.distance > 0.0) {
            let is_flying = game.phase == Phase::Flying;
            let wing = if is_flying && game.fall_speed < 0.0 { wave(game.fall_speed / 270.0) } else { 0.7 };
            pen.placed(x, at.y, self.tilt, 1.0, || {
                pen.set_global_alpha(0.5 * presence);
                bird::bird(pen, Plumage { body: CREAM, belly: CREAM, trim: CREAM }, wing, !is_flying);
            });
        }
    }
}

/// It is there before the ghost is, as something to fly past.
pub fn tag(pen: &Pen, ghost: &Ghost<FlappyBird>, distance: f64) {
    let Some(x) = in_sight(ghost.last().distance, distance) else { return };
    pen.placed(x, GROUND + 12.0, 0.0, 1.0, || {
        pen.shape(TAG, CREAM, 1.5);
        pen.placed(-21.0, 24.0, 0.0, 1.0, || pen.shape(SPOOK, "", 1.8));
        pen.label(&ghost.last().score().to_string(), 12.0, 24.0, 20, &pen.colors.outline);
    });
}

fn in_sight(flown: f64, own_distance: f64) -> Option<f64> {
    Some(BIRD_X + flown - own_distance).filter(|x| (-REACH..WIDTH + REACH).contains(x))
}
