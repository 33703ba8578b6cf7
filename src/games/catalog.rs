//! The list of games, as plain data. The pages and the site builder read it.
//!
//! A title can be changed here freely. An id cannot: addresses, storage keys and dailies rest on it.

use super::*;
use crate::play::{Entry, Help};

macro_rules! catalog {
    ($($id:literal, $title:literal, $about:path, $poster:path;)*) => {
        pub static GAMES: &[Entry] = &[$(Entry { id: $id, title: $title, ..$about }),*];

        /// Whatever calls this downloads every game's picture.
        pub fn art(id: &str) -> &'static str {
            match id {
                $($id => const { $poster.art },)*
                _ => "",
            }
        }

        /// For the site builder. In the app, a game's help arrives with its code.
        pub fn help(id: &str) -> Help {
            match id {
                $($id => $poster.help,)*
                _ => &[],
            }
        }
    };
}

catalog! {
    "2048", "2048", twenty48::about::CLASSIC, twenty48::about::CLASSIC_POSTER;
    "bubble-2048", "Bubble 2048", twenty48::about::BUBBLE, twenty48::about::BUBBLE_POSTER;
    "sudoku", "Sudoku", sudoku::about::ABOUT, sudoku::about::POSTER;
    "minesweeper", "Minesweeper", minesweeper::about::ABOUT, minesweeper::about::POSTER;
    "wordle", "Wordle", wordle::about::ABOUT, wordle::about::POSTER;
    "hangman", "Hangman", hangman::about::ABOUT, hangman::about::POSTER;
    "solitaire", "Solitaire", solitaire::about::ABOUT, solitaire::about::POSTER;
    "gomoku", "Gomoku", gomoku::about::ABOUT, gomoku::about::POSTER;
    "tetris", "Tetris", tetris::about::ABOUT, tetris::about::POSTER;
    "snake", "Snake", snake::about::ABOUT, snake::about::POSTER;
    "brick-breaker", "Brick Breaker", brick_breaker::about::ABOUT, brick_breaker::about::POSTER;
    "flappy-bird", "Flappy Bird", flappy_bird::about::ABOUT, flappy_bird::about::POSTER;
    "whack-a-mole", "Whack-a-Mole", whack_a_mole::about::ABOUT, whack_a_mole::about::POSTER;
}

pub fn find(id: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.id == id)
}
