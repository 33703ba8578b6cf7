//! The four bots. Saves replay against these very numbers: see "Versions of the bot" in `docs/games/tetris.md`.

use super::bot::{Skill, Taste};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    #[default]
    Kind,
    Steady,
    Sharp,
    Fast,
}

impl Level {
    pub(crate) const ALL: [Level; 4] = [Self::Kind, Self::Steady, Self::Sharp, Self::Fast];
    /// The value in a link, and the name.
    pub(crate) const CHOICES: [(&str, &str); 4] =
        [("kind", "Kind"), ("steady", "Steady"), ("sharp", "Sharp"), ("fast", "Fast")];

    /// By its value in a link.
    pub fn read(value: &str) -> Option<Level> {
        Self::ALL.into_iter().find(|&level| Self::CHOICES[level as usize].0 == value)
    }

    pub fn name(self) -> &'static str {
        Self::CHOICES[self as usize].1
    }

    pub(super) fn skill(self) -> &'static Skill {
        &SKILLS[self as usize]
    }
}

static SKILLS: [Skill; 4] = [
    // It holds up by itself and goes to pieces under garbage, so that a beginner's few rows are what wins.
    Skill { taste: TIDY, previews: 1, nodes: 100, reaction: 200, key_gap: 50, slips: [8, 50] },
    Skill { taste: FIERCE, previews: 2, nodes: 300, reaction: 90, key_gap: 22, slips: [6, 12] },
    Skill { taste: FIERCE, previews: 3, nodes: 600, reaction: 46, key_gap: 11, slips: [2, 3] },
    Skill { taste: FIERCE, previews: 5, nodes: 1100, reaction: 26, key_gap: 6, slips: [0, 0] },
];

/// Clears whatever it can, and so seldom attacks.
pub(super) const TIDY: Taste = Taste {
    ready_row: 0,
    slot: [0; 3],
    back_to_back: 0,
    attack: 0,
    plain_line: 30,
    plain_clear: 0,
    spent_t: 0,
    ..FIERCE
};

/// Builds for T-spins and Tetrises while it has room. Fitted for the most attack under a stream of garbage.
const FIERCE: Taste = Taste {
    danger: -31,
    hole: -140,
    row_with_holes: -185,
    cover: -26,
    step: -8,
    step_squared: -17,
    break_in_row: -22,
    ready_row: 78,
    slot: [50, 340, 450],
    back_to_back: 175,
    attack: 190,
    plain_line: -80,
    plain_clear: -60,
    spent_t: -105,
};
