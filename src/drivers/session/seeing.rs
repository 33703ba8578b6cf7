//! When a rival's turn-based game may be seen, and what seeing it costs.

use std::sync::Arc;

use super::Session;
use crate::browser::store;
use crate::drivers::rival::Rival;
use crate::progress::{Save, Sitting};

impl Session {
    /// The rival with their game, only once the player's own has ended.
    pub fn rival_to_see(self) -> Option<(Rival, Arc<Save>)> {
        let rival = self.rival().filter(|_| self.ending().is_some())?;
        rival.run.clone().map(|run| (rival, run))
    }

    /// Whether the player could play on from this ending, or try again, unassisted, but not once they have seen the rival's game.
    pub fn seeing_is_help(self) -> bool {
        let Some(game) = self.own_game() else { return false };
        let can_undo_freely = self.undo_obstacle().is_none() && game.undo_is_free();
        let can_try_afresh = !store::with(|progress| progress.knows_deal(self.entry, &game));
        self.friend().is_some()
            && !self.is_assisted()
            && (self.can_go_on() || can_undo_freely || can_try_afresh)
    }

    /// Call it as the rival's game shows. The player's own best tells them nothing new.
    pub fn note_rival_seen(self) {
        if self.friend().is_some() {
            self.tell(Sitting::saw_friend);
        }
    }
}
