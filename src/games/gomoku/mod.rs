//! The gomoku game.
