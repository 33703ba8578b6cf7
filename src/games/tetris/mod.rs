//! The tetris game.
