//! The paddle, under a pointer or under the keys.

use super::{TICK, WIDTH};

pub const PADDLE_TOP: f64 = 540.0;
pub const PADDLE_HEIGHT: f64 = 14.0;

const HALF_WIDTH: f64 = 38.0;
const WIDE_HALF_WIDTH: f64 = 60.0;
/// A key starts slowly, so that a tap is a nudge. In px/s, and px/s gained each tick.
const KEY_START_SPEED: f64 = 240.0;
const KEY_TOP_SPEED: f64 = 620.0;
const KEY_GAIN: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paddle {
    pub x: f64,
    pub half_width: f64,
    /// The keys that are down. The last one pressed steers.
    pub held: Vec<Side>,
    speed: f64,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { x: WIDTH / 2.0, half_width: HALF_WIDTH, held: Vec::new(), speed: KEY_START_SPEED }
    }
}

impl Paddle {
    pub fn press(&mut self, side: Side) {
        self.release(side);
        self.held.push(side);
    }

    pub fn release(&mut self, side: Side) {
        if self.held.last() == Some(&side) {
            self.speed = KEY_START_SPEED;
        }
        self.held.retain(|&other| other != side);
    }

    pub fn tick(&mut self, wide: bool) {
        let goal = if wide { WIDE_HALF_WIDTH } else { HALF_WIDTH };
        self.half_width += (goal - self.half_width).clamp(-1.0, 1.0);
        if let Some(side) = self.held.last() {
            self.x += self.speed * if *side == Side::Left { -TICK } else { TICK };
            self.speed = (self.speed + KEY_GAIN).min(KEY_TOP_SPEED);
        }
        self.x = self.x.max(self.half_width).min(WIDTH - self.half_width);
    }
}
