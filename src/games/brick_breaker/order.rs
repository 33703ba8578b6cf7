//! Which wall stands at each level of a run.

use super::endless::Blueprint;
use super::levels::{LEVELS, Level};
use super::wall::Wall;
use crate::play::{Options, Rng};

/// In px/s.
const FIRST_SPEED: f64 = 310.0;
const SPEED_PER_LEVEL: f64 = 8.0;
const SPEED_PER_STAGE: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Indices into `LEVELS`.
    Named([usize; LEVELS.len()]),
    Endless,
}

impl Order {
    pub fn of(options: &Options, rng: &mut Rng) -> Order {
        let mut indices = std::array::from_fn(|index| index);
        match options.get("order") {
            "endless" => return Order::Endless,
            "shuffled" => rng.shuffle(&mut indices),
            _ => {}
        }
        Order::Named(indices)
    }

    pub fn design(&self, seed: u32, level: usize) -> Design {
        match self {
            Self::Named(indices) => Design::Named(indices[level]),
            Self::Endless => Design::Endless(Blueprint::dealt(seed, level)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// An index into `LEVELS`.
    Named(usize),
    Endless(Blueprint),
}

impl Design {
    pub fn named(self) -> Option<&'static Level> {
        if let Self::Named(index) = self { LEVELS.get(index) } else { None }
    }

    pub fn name(self) -> String {
        match self {
            Self::Named(index) => LEVELS[index].name.to_owned(),
            Self::Endless(blueprint) => blueprint.name(),
        }
    }

    pub fn wall(self) -> Wall {
        match self {
            Self::Named(index) => Wall::read(LEVELS[index].rows),
            Self::Endless(blueprint) => blueprint.build(),
        }
    }

    /// Of a ball that is served at it, in px/s.
    pub fn speed(self, level: usize) -> f64 {
        match self {
            Self::Named(_) => FIRST_SPEED + SPEED_PER_LEVEL * level as f64,
            Self::Endless(blueprint) => FIRST_SPEED + SPEED_PER_STAGE * blueprint.stage as f64,
        }
    }
}
