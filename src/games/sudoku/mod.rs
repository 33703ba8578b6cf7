//! The sudoku game.
