//! Zen: play that ends only when the player says so, with placements to take back.

use std::collections::VecDeque;
use std::sync::Arc;

use super::input::Input;
use super::round::{Happening, Move};
use super::rules::{Event, Tetris};
use crate::play::{Game, Options, Status};

pub(super) const MOST_UNDOS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Zen {
    /// The field as each of the latest pieces entered it. Copies of a game share it until a piece locks.
    entries: Arc<VecDeque<Arc<Tetris>>>,
    /// Which of them is the piece in play's. Those after it have been undone.
    current: usize,
    pub undos: u32,
}

impl Zen {
    /// The level that pieces fall by, or 0 if they do not.
    pub fn gravity(options: &Options) -> u32 {
        match options.get("gravity") {
            "off" => 0,
            "medium" => 5,
            "fast" => 10,
            "instant" => 20,
            _ => 1,
        }
    }

    pub fn start(field: &Tetris) -> Zen {
        Zen { entries: Arc::new([Arc::new(field.clone())].into()), current: 0, undos: 0 }
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    fn can_redo(&self) -> bool {
        self.current + 1 < self.entries.len()
    }

    pub fn play(&mut self, step: Move, field: &mut Tetris) -> Option<Happening> {
        match (step, field.status()) {
            (Move::Undo, Status::Playing) if self.can_undo() => {
                self.current -= 1;
                self.undos += 1;
                field.rewind_to(&self.entries[self.current]);
                Some(Happening::Undone)
            }
            (Move::Redo, Status::Playing) if self.can_redo() => {
                self.current += 1;
                field.rewind_to(&self.entries[self.current]);
                Some(Happening::Redone)
            }
            (Move::Finish, Status::Playing) => {
                field.finish(None);
                Some(Happening::Field(Event::Ended))
            }
            (Move::Field(Input::GoOn), Status::Won) => {
                field.reopen();
                None
            }
            _ => None,
        }
    }

    /// After the field has moved by `events`. A top-out empties it, which can be undone like a placement.
    pub fn follow(&mut self, field: &mut Tetris, events: &mut Vec<Event>) -> Option<Happening> {
        let has_topped_out = field.loss.is_some();
        if has_topped_out {
            events.retain(|event| *event != Event::Ended);
            field.sweep();
        }
        if has_topped_out || events.iter().any(|event| matches!(event, Event::Locked { .. })) {
            let entries = Arc::make_mut(&mut self.entries);
            entries.truncate(self.current + 1);
            entries.push_back(Arc::new(field.clone()));
            entries.drain(..entries.len().saturating_sub(MOST_UNDOS + 1));
            self.current = entries.len() - 1;
        }
        has_topped_out.then_some(Happening::Swept)
    }
}
