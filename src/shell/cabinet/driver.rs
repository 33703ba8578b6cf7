//! What the cabinet asks of either driver. It keeps the cabinet free of generics.

use super::Verdict;
use crate::play::stored::Unreadable;
use crate::play::{Game, Save, Setup};

pub(super) struct Standpoint {
    pub count: u32,
    pub has_won: bool,
    pub can_go_on: bool,
}

impl Standpoint {
    pub fn of<G: Game>(game: &G) -> Standpoint {
        Standpoint { count: game.count(), has_won: game.has_won(), can_go_on: game.go_on().is_some() }
    }
}

pub(super) trait Driver {
    /// Starts a new game. The cabinet has already taken up `setup`.
    fn deal(&self, setup: Setup);
    /// Installs a save only if it plays through the rules.
    fn restore(&self, save: &Save, setup: &Setup) -> Result<(), Unreadable>;
    /// A save with the fields that the driver knows: the rules' version, deal, moves and ticks.
    fn save(&self) -> Save;
    fn standpoint(&self) -> Standpoint;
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
    fn undo_assists(&self) -> bool {
        false
    }
}

pub(super) fn check_rules(saved: u32, known: u32) -> Result<(), Unreadable> {
    match saved.cmp(&known) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Greater => Err(Unreadable::Newer),
        std::cmp::Ordering::Less => Err(Unreadable::Damaged),
    }
}
