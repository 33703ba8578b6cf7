//! Sudoku: a frozen dealer, a solver that explains its steps, and a reader for pasted puzzles.

pub mod about;
pub(super) mod coach;
pub(crate) mod course;
pub mod cursor;
pub mod dealer;
pub mod grid;
pub mod hints;
pub mod level;
pub mod marks;
pub mod moves;
pub mod paste;
#[cfg(any(test, feature = "app"))]
mod portrait;
pub mod puzzle;
pub mod rules;
pub mod search;
pub mod sheet;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod worker;
