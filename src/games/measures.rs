//! The games that have measures of their own.

use super::{minesweeper, tetris};
use crate::play::Entry;
use crate::play::measure::Measures;

pub fn of(entry: &Entry) -> Measures {
    match entry.id {
        "minesweeper" => minesweeper::measures::MEASURES,
        "tetris" => tetris::measures::MEASURES,
        _ => Measures::default(),
    }
}
