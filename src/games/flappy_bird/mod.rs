//! The flappy_bird game.
