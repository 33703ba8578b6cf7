//! What the options make of a game. A missing option means the game as it was before that option.

use super::lawn::Lawn;
use crate::play::Options;

/// A step gets shorter each time that this many points are scored.
const POINTS_A_GEAR: u32 = 50;

/// The length of a step, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Speed {
    first: u32,
    less_each_gear: u32,
    least: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub lawn: Lawn,
    /// How many lie on the lawn at once. With portals, how many pairs.
    pub apples: usize,
    pub has_portals: bool,
    grows_walls: bool,
    speed: Speed,
}

impl Variant {
    pub fn of(options: &Options) -> Variant {
        let side = match options.get("size") {
            "small" => 12,
            "large" => 28,
            _ => 20,
        };
        let speed = match options.get("speed") {
            "slow" => Speed { first: 220, less_each_gear: 10, least: 130 },
            "fast" => Speed { first: 95, less_each_gear: 5, least: 50 },
            _ => Speed { first: 150, less_each_gear: 10, least: 60 },
        };
        let apples = match options.get("apples") {
            "3" => 3,
            "5" => 5,
            _ => 1,
        };
        Variant {
            lawn: Lawn { side, wraps: options.get("edges") == "wrap" },
            apples,
            grows_walls: matches!(options.get("mode"), "maze" | "portal-maze"),
            has_portals: matches!(options.get("mode"), "portals" | "portal-maze"),
            speed,
        }
    }

    pub fn is_classic(self) -> bool {
        !self.grows_walls && !self.has_portals
    }

    /// Walls and portals can leave no way to fill the lawn, so half of it is enough with them.
    pub fn winning_length(self) -> usize {
        if self.is_classic() { self.lawn.area() } else { self.lawn.area() / 2 }
    }

    /// More would leave nothing but corridors.
    pub fn most_stones(self) -> usize {
        if self.grows_walls { self.lawn.area() / 6 } else { 0 }
    }

    pub fn step_ms(self, score: u32) -> u32 {
        let Speed { first, less_each_gear, least } = self.speed;
        first.saturating_sub(less_each_gear * (score / POINTS_A_GEAR)).max(least)
    }
}
