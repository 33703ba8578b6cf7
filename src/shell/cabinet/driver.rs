//! What the cabinet asks of either driver. It keeps the cabinet free of generics.

use super::Verdict;
use crate::play::Setup;
use crate::progress::{Position, Save, Unreadable};

pub(super) trait Driver {
    /// The version of the rules that a new game follows.
    fn rules(&self) -> u32;
    /// Starts a new game. The cabinet has already taken up `setup`.
    fn deal(&self, setup: Setup);
    /// Installs a save only if it plays through the rules.
    fn restore(&self, save: &Save) -> Result<(), Unreadable>;
    fn position(&self) -> Position;
    fn can_go_on(&self) -> bool;
    fn verdict(&self) -> Verdict;
    fn go_on(&self);
    /// The game was paused or resumed, or a replay changed its speed.
    fn pace_changed(&self);
    /// In a replay: goes to a move or a tick.
    fn seek(&self, position: u32);

    /// Leaves `ready`, in real time.
    fn start(&self) {}
    /// Plays the inputs that are latched, before a pause.
    fn flush(&self) {}
    fn undo(&self) {}
    fn redo(&self) {}
}
