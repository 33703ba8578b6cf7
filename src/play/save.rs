//! A stored game, in progress or kept for a replay. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

use super::stored::Stored;
use super::{Entry, Options, Origin, Setup};

/// What undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub ms: u32,
    pub undos: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The game's `Game::RULES`.
    pub rules: u32,
    /// Names this one game in the records.
    pub id: u32,
    /// An `Origin`, written.
    pub origin: String,
    pub seed: u32,
    pub options: Options,
    /// Turn by turn: the concrete deal. Empty in real time.
    pub deal: String,
    /// The moves, or in real time the inputs by tick.
    pub moves: String,
    /// In real time: how many ticks have run. 0 turn by turn.
    pub ticks: u32,
    pub tally: Tally,
    pub score: u32,
    /// The number of the `Day` on which the latest sitting began.
    pub day: i32,
    /// When it was last played, in minutes since 1970.
    pub minute: u32,
    /// Whether nothing is left to play. The hub reads it without the game's rules.
    pub over: bool,
}

impl Stored for Save {
    const VERSION: u32 = 1;
}

impl Save {
    pub fn setup(&self, entry: &Entry) -> Option<Setup> {
        let origin = Origin::read(&self.origin)?;
        Some(Setup { origin, seed: self.seed, options: self.options.completed(entry.options) })
    }

    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.ticks > 0
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.over
    }
}
