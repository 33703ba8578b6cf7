//! The minesweeper game.
