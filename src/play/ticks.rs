//! What the rules of a real-time game provide.

use super::{Game, Options};

pub const TICKS_PER_SECOND: u32 = 120;

pub(crate) fn ms_of_ticks(ticks: u32) -> u32 {
    (u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32
}

pub trait TickGame: Game {
    /// The status is `Playing` from the start: the driver holds the game until the player is ready.
    fn start(seed: u32, options: &Options) -> Self;

    /// Advances by one tick. `inputs` are those that arrived during it, in order. They can come from
    /// storage, so no value may panic.
    fn tick(&mut self, inputs: &[Self::Move], events: &mut Vec<Self::Event>);

    /// The earlier tick from which a run that is left goes on, if not from where it stands.
    fn resume_tick(&self) -> Option<u32> {
        None
    }

    /// The input that takes a move back, in a game that has one. It is recorded like any other.
    fn undo(&self) -> Option<Self::Move> {
        None
    }

    fn redo(&self) -> Option<Self::Move> {
        None
    }

    /// Inputs that let go of whatever is held. The driver sends them after a pause or a reload.
    fn releases(&self) -> Vec<Self::Move> {
        Vec::new()
    }
}
