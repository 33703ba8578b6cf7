//! What a mode can do to a field, which the field would never do by itself.

use super::super::scoring::Streaks;
use super::super::well::{HEIGHT, Well};
use super::{Figures, Loss, Mode, Tetris};
use crate::play::{Options, Status, TickGame};

impl Tetris {
    /// A field with no goal and no levels, for a mode that ends it by rules of its own.
    pub(crate) fn endless(seed: u32, gravity: u32) -> Tetris {
        Tetris {
            mode: Mode::Sprint,
            steady_gravity: Some(gravity),
            ..Tetris::start(seed, &Options::default())
        }
    }

    /// Pushes a row of garbage in from below, between pieces. A stack that it lifts into the way of the next
    /// piece, or out of the hidden rows, loses.
    pub(crate) fn raise(&mut self, hole: i32) {
        self.well.raise(hole);
        if self.well.rows().len() > 2 * HEIGHT as usize {
            self.finish(Some(Loss::BlockOut));
        }
    }

    /// Goes on with the piece that was in play when the game was finished.
    pub(crate) fn reopen(&mut self) {
        self.status = Status::Playing;
    }

    /// Goes on from a loss in an empty well, with the piece that had no room or else the next.
    pub(crate) fn sweep(&mut self) {
        (self.well, self.streaks, self.status) = (Well::default(), Streaks::default(), Status::Playing);
        match self.loss.take() {
            Some(Loss::BlockOut) => self.spawn(self.piece().shape, &mut Vec::new()),
            _ => self.spawn_next(&mut Vec::new()),
        }
    }

    /// Becomes as it was when another piece entered, but for the clock and the keys that are held.
    pub(crate) fn rewind_to(&mut self, other: &Tetris) {
        *self = Tetris {
            figures: Figures { ticks: self.figures.ticks, ..other.figures },
            repeater: self.repeater.clone(),
            has_won: self.has_won,
            rules: self.rules,
            timed_out_at: None,
            ..other.clone()
        };
        // A key that was held then can have carried the piece off as it entered.
        self.spawn(other.piece().shape, &mut Vec::new());
    }
}
