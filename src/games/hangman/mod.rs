//! The hangman game.
