//! A low field on which to try handling. It follows the game's own rules, but nothing falls by itself or ends.

use super::input::Input;
use super::piece::Piece;
use super::rules::{Event, Falling, Tetris};
use super::well::Well;
use crate::play::TickGame;

pub(crate) const ROWS: i32 = 10;
/// A higher stack is swept away, so that there is always room to slide and to drop.
const HIGHEST_STACK: usize = 4;

pub(crate) struct Tryout {
    pub field: Tetris,
}

impl Tryout {
    pub fn new(seed: u32) -> Tryout {
        let mut tryout = Tryout { field: Tetris::endless(seed, 0) };
        tryout.bring_piece_in();
        tryout
    }

    /// It acts at once, between two ticks.
    pub fn take(&mut self, input: Input) {
        let mut events = Vec::new();
        self.field.take(input, &mut events, &mut |_, _| {});
        if events.iter().any(|event| matches!(event, Event::Locked { .. } | Event::Held)) {
            self.bring_piece_in();
        }
    }

    pub fn tick(&mut self) {
        self.field.pass_tick(&mut Vec::new(), &mut |_, _| {});
    }

    /// Whether a tick could change anything.
    pub fn is_busy(&self) -> bool {
        !self.field.releases().is_empty()
    }

    fn bring_piece_in(&mut self) {
        if self.field.well.rows().len() > HIGHEST_STACK {
            self.field.well = Well::default();
        }
        self.field.falling = Falling::new(Piece { y: ROWS - 2, ..self.field.piece() });
    }
}
