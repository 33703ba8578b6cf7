//! Power-ups, and the time left on those that last.

use crate::play::{Rng, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Wide,
    Slow,
    Sticky,
    Fireball,
    Laser,
    MultiBall,
    ExtraLife,
}

impl Power {
    pub const TIMED: [Power; 5] = [Self::Wide, Self::Slow, Self::Sticky, Self::Fireball, Self::Laser];

    /// In ticks. 0 for one that acts at once.
    pub fn duration(self) -> u32 {
        let seconds = match self {
            Self::Wide => 18,
            Self::Slow => 10,
            Self::Sticky => 14,
            Self::Fireball => 7,
            Self::Laser => 6,
            Self::MultiBall | Self::ExtraLife => 0,
        };
        seconds * TICKS_PER_SECOND
    }
}

/// The power-ups that a dealer deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Original,
    WithLasers,
}

impl Supply {
    /// What one level draws from: a bag gives variety, and at most one extra life.
    pub fn bag(self, rng: &mut Rng) -> Vec<Power> {
        use Power::{ExtraLife, Fireball, Laser, MultiBall, Slow, Sticky, Wide};
        let mut bag = vec![
            Wide, Wide, Wide, MultiBall, MultiBall, MultiBall, MultiBall, Slow, Slow, Sticky, Sticky,
            Fireball, Fireball, ExtraLife,
        ];
        if self == Self::WithLasers {
            bag.extend([Laser; 2]);
        }
        rng.shuffle(&mut bag);
        bag
    }

    /// What falls for a player who cannot reach the bricks that are left.
    pub fn relief(self, rng: &mut Rng) -> Power {
        match rng.below(3) {
            1 if self == Self::WithLasers => Power::Laser,
            2 => Power::Sticky,
            _ => Power::MultiBall,
        }
    }
}

/// Ticks left, in the order of `Power::TIMED`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timers([u32; Power::TIMED.len()]);

impl Timers {
    pub fn left(&self, power: Power) -> u32 {
        self.0.get(power as usize).copied().unwrap_or(0)
    }

    pub fn is_on(&self, power: Power) -> bool {
        self.left(power) > 0
    }

    pub fn start(&mut self, power: Power) {
        if let Some(left) = self.0.get_mut(power as usize) {
            *left = power.duration();
        }
    }

    pub fn tick(&mut self) {
        for left in &mut self.0 {
            *left = left.saturating_sub(1);
        }
    }
}
