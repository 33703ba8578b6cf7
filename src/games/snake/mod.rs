//! The snake game.
