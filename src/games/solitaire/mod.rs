//! The solitaire game.
