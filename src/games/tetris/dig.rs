//! Dig: a race down through rows of garbage, each with one hole.

use super::round::Happening;
use super::rules::Tetris;
use super::scoring::Feat;
use super::well::WIDTH;
use crate::play::{Options, Rng};

/// The pieces come from stream 0, so a seed deals the same ones in every mode.
const HOLE_STREAM: u32 = 1;
const MOST_SHOWN: usize = 10;
/// While piece after piece clears, the stack is left where the player is aiming, down to this many rows.
const FEWEST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dig {
    pub rows: usize,
    /// The rows that have yet to come up.
    pub buried: usize,
    rng: Rng,
    last_hole: i32,
}

impl Dig {
    pub fn start(seed: u32, options: &Options, field: &mut Tetris) -> Dig {
        let rows = options.number("rows").unwrap_or(10) as usize;
        let mut rng = Rng::stream(seed, HOLE_STREAM);
        let mut dig = Dig { rows, buried: rows, last_hole: rng.between(0, WIDTH - 1), rng };
        dig.fill_to(MOST_SHOWN, field);
        dig
    }

    pub fn rows_left(&self, field: &Tetris) -> usize {
        self.buried + field.well.garbage()
    }

    /// Between one piece and the next.
    pub fn follow(&mut self, field: &mut Tetris, feat: Feat) -> Option<Happening> {
        if self.rows_left(field) == 0 {
            field.finish(None);
        }
        let risen = self.fill_to(if feat.lines == 0 { MOST_SHOWN } else { FEWEST_SHOWN }, field);
        (risen > 0).then_some(Happening::Rose(risen))
    }

    /// Says how many rows that took.
    fn fill_to(&mut self, shown: usize, field: &mut Tetris) -> usize {
        let rows = shown.saturating_sub(field.well.garbage()).min(self.buried);
        for _ in 0..rows {
            self.last_hole = (self.last_hole + self.rng.between(1, WIDTH - 1)) % WIDTH;
            field.raise(self.last_hole);
        }
        self.buried -= rows;
        rows
    }
}
