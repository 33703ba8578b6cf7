//! Where a bird is drawn between two ticks, and at what angle.

use super::super::rules::{FlappyBird, Phase, TICK, pace};
use crate::play::Game;

pub struct Position {
    pub distance: f64,
    pub y: f64,
}

impl Position {
    /// `lag` is how far the picture is behind the rules, in ticks.
    pub fn of(game: &FlappyBird, lag: f64) -> Position {
        let behind = if is_waiting(game) || game.phase == Phase::Down { 0.0 } else { lag * TICK };
        let speed = if game.phase == Phase::Flying { pace(game.score()) } else { 0.0 };
        Position { distance: game.distance - behind * speed, y: game.y - behind * game.fall_speed }
    }
}

pub fn is_waiting(game: &FlappyBird) -> bool {
    game.distance == 0.0 || game.waiting_ticks > 0
}

/// `tilt`, `seconds` later. The nose stays up through the top of a flap, and drops only in a real dive.
pub fn tilted(tilt: f64, game: &FlappyBird, seconds: f64) -> f64 {
    let goal = if game.distance == 0.0 { 0.0 } else { ((game.fall_speed - 200.0) / 520.0).clamp(-0.4, 1.4) };
    tilt + (goal - tilt) * (22.0 * seconds).min(1.0)
}
