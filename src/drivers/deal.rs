//! What a turn-based game's dealer answers.

use crate::play::Refusal;

pub struct Dealt {
    pub deal: String,
    /// The seed that gives this deal. For the player's own game a dealer may choose another than
    /// the one that it was asked for, as when it has a deal ready.
    pub seed: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub enum NoDeal {
    /// What was asked for is impossible. Under a link, the player gets this notice and an ordinary game.
    Nonsense(String),
    /// The player gets this message and a retry.
    Failed(String),
    /// The request was overtaken, and nobody waits for it.
    Cancelled,
}

impl From<Refusal> for NoDeal {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.0)
    }
}
