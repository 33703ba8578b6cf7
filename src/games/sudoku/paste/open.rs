//! The paste box's answer: a puzzle to play, or a sentence that says why not.

use super::{Cause, read};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Sudoku;
use crate::play::{Refusal, TurnGame};

pub const LIMIT_BYTES: usize = 64 * 1024;
pub const TOO_LARGE: &str = "That is more than 64 kB. Paste just the puzzle.";

/// The first unsolved puzzle in `text`, and how many there are.
pub fn open(text: &str) -> Result<(Grid, usize), Refusal> {
    if text.len() > LIMIT_BYTES {
        return Err(TOO_LARGE.into());
    }
    let grids = read(text).map_err(|problem| match problem.cause {
        cause if cause == Cause::NoPuzzle || !text.trim().contains('\n') => {
            format!("No puzzle here: {cause}.")
        }
        cause => format!("Line {}: {cause}.", problem.line),
    })?;
    // Books and sites often print the solution beside the puzzle.
    let mut unsolved = grids.iter().filter(|grid| grid.holding(0) != 0);
    let puzzle = *unsolved.next().unwrap_or(&grids[0]);
    Sudoku::start(&puzzle.to_string())?;
    Ok((puzzle, 1 + unsolved.count()))
}
