//! One folder a game. No game imports another.

pub mod brick_breaker;
pub mod catalog;
pub(crate) mod coaches;
pub(crate) mod courses;
pub mod flappy_bird;
#[cfg(test)]
mod goals;
pub mod gomoku;
pub mod hangman;
#[cfg(feature = "app")]
pub(crate) mod measures;
pub mod minesweeper;
pub mod snake;
pub mod solitaire;
pub mod sudoku;
pub mod tetris;
pub mod twenty48;
pub mod whack_a_mole;
pub mod wordle;
