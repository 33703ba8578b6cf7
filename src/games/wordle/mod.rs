//! The wordle game.
