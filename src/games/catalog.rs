//! The list of games. The hub, the router, the other pages and the site builder all read it.
//!
//! A title can be changed here freely. An id cannot: addresses, storage keys and dailies rest on it.

use super::*;
use crate::play::Entry;
#[cfg(feature = "app")]
use crate::shell::on_demand::{Loader, PageView, on_demand};

macro_rules! catalog {
    ($($name:ident: $id:literal, $title:literal, $about:path, $view:path;)*) => {
        pub static GAMES: &[Entry] = &[$(Entry { id: $id, title: $title, ..$about }),*];

        /// The name of each game's file of code, in the order of `GAMES`.
        pub static PARTS: &[&str] = &[$(stringify!($name)),*];

        #[cfg(feature = "app")]
        pub fn loader(id: &str) -> Option<Loader> {
            match id {
                $($id => Some(on_demand!($name, PageView::Game($view))),)*
                _ => None,
            }
        }
    };
}

catalog! {
    twenty48: "2048", "2048", twenty48::about::CLASSIC, twenty48::view::classic;
    bubble_2048: "bubble-2048", "Bubble 2048", twenty48::about::BUBBLE, twenty48::view::bubble;
    sudoku: "sudoku", "Sudoku", sudoku::about::ABOUT, sudoku::view::view;
    minesweeper: "minesweeper", "Minesweeper", minesweeper::about::ABOUT, minesweeper::view::view;
    wordle: "wordle", "Wordle", wordle::about::ABOUT, wordle::view::view;
    hangman: "hangman", "Hangman", hangman::about::ABOUT, hangman::view::view;
    solitaire: "solitaire", "Solitaire", solitaire::about::ABOUT, solitaire::view::view;
    gomoku: "gomoku", "Gomoku", gomoku::about::ABOUT, gomoku::view::view;
    tetris: "tetris", "Tetris", tetris::about::ABOUT, tetris::view::view;
    snake: "snake", "Snake", snake::about::ABOUT, snake::view::view;
    brick_breaker: "brick-breaker", "Brick Breaker", brick_breaker::about::ABOUT, brick_breaker::view::view;
    flappy_bird: "flappy-bird", "Flappy Bird", flappy_bird::about::ABOUT, flappy_bird::view::view;
    whack_a_mole: "whack-a-mole", "Whack-a-Mole", whack_a_mole::about::ABOUT, whack_a_mole::view::view;
}

pub fn find(id: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.id == id)
}
