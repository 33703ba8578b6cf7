//! Whom the player is up against: a friend who sent a challenge, or their own best run.

use std::sync::Arc;

use crate::play::challenge::Challenge;
use crate::progress::Save;
use crate::progress::sent::name_or_friend;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub who: Who,
    /// Empty if there is none.
    pub name: String,
    pub result: Challenge,
    pub check: Check,
    /// On this page's deal, once the check has passed. That can be after the player has started.
    pub run: Option<Arc<Save>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Friend,
    OwnBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Pending,
    /// The rules give the result from the moves.
    Passed,
    /// The result came alone, or its moves cannot be read.
    NoRun,
    /// The moves do not give the result.
    Failed,
}

impl Rival {
    /// The name, or what stands in its place.
    pub fn label(&self) -> String {
        match self.who {
            Who::OwnBest => "Your best",
            Who::Friend => name_or_friend(&self.name),
        }
        .to_owned()
    }

    /// As `Ana’s game`.
    pub fn name_of_game(&self) -> String {
        self.label() + if self.who == Who::Friend { "’s game" } else { " game" }
    }
}
