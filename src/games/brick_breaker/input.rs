//! What a player does, and how a save spells it.

use super::paddle::Side;
use crate::play::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Puts the middle of the paddle at this x.
    Aim(u16),
    Press(Side),
    Release(Side),
    /// Lets go of a held ball, and fires the laser.
    Launch,
}

impl Notation for Input {
    fn write(&self) -> String {
        match self {
            Self::Aim(x) => return x.to_string(),
            Self::Press(Side::Left) => "L",
            Self::Press(Side::Right) => "R",
            Self::Release(Side::Left) => "l",
            Self::Release(Side::Right) => "r",
            Self::Launch => "s",
        }
        .to_owned()
    }

    fn read(token: &str) -> Option<Self> {
        Some(match token {
            "L" => Self::Press(Side::Left),
            "R" => Self::Press(Side::Right),
            "l" => Self::Release(Side::Left),
            "r" => Self::Release(Side::Right),
            "s" => Self::Launch,
            x => Self::Aim(x.parse().ok()?),
        })
    }
}
