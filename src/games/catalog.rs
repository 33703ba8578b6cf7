//! The list of games. The hub, the router, the other pages and the site builder all read it.
//!
//! A title can be changed here freely. An id cannot: addresses, storage keys and dailies rest on it.

use super::*;
use crate::play::{Entry, Help};
#[cfg(any(test, feature = "app"))]
use crate::progress::referee::{of_ticks, of_turns};
#[cfg(feature = "app")]
use crate::shell::on_demand::{Loader, PageView, on_demand};

macro_rules! catalog {
    ($($name:ident: $id:literal, $title:literal, $about:path, $poster:path, $view:path, $referee:expr;)*) => {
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

        /// In the app, a game's rules arrive with its code.
        #[cfg(test)]
        pub(crate) fn referee(entry: &Entry) -> Option<crate::progress::Referee> {
            match entry.id {
                $($id => Some($referee),)*
                _ => None,
            }
        }

        #[cfg(feature = "app")]
        pub fn loader(id: &str) -> Option<Loader> {
            match id {
                $($id => Some(on_demand!($name, PageView::Game($view, const { $poster.help }, $referee))),)*
                _ => None,
            }
        }
    };
}

catalog! {
    _2048: "2048", "2048",
        twenty48::about::CLASSIC, twenty48::about::CLASSIC_POSTER, twenty48::view::classic,
        of_turns::<twenty48::Board>;
    bubble_2048: "bubble-2048", "Bubble 2048",
        twenty48::about::BUBBLE, twenty48::about::BUBBLE_POSTER, twenty48::view::bubble,
        of_turns::<twenty48::Board>;
    sudoku: "sudoku", "Sudoku",
        sudoku::about::ABOUT, sudoku::about::POSTER, sudoku::view::view,
        of_turns::<sudoku::rules::Sudoku>;
    minesweeper: "minesweeper", "Minesweeper",
        minesweeper::about::ABOUT, minesweeper::about::POSTER, minesweeper::view::view,
        of_turns::<minesweeper::rules::Minesweeper>;
    wordle: "wordle", "Wordle",
        wordle::about::ABOUT, wordle::about::POSTER, wordle::view::view,
        of_turns::<wordle::rules::Wordle>;
    hangman: "hangman", "Hangman",
        hangman::about::ABOUT, hangman::about::POSTER, hangman::view::view,
        of_turns::<hangman::rules::Hangman>;
    solitaire: "solitaire", "Solitaire",
        solitaire::about::ABOUT, solitaire::about::POSTER, solitaire::view::view,
        of_turns::<solitaire::Solitaire>;
    gomoku: "gomoku", "Gomoku",
        gomoku::about::ABOUT, gomoku::about::POSTER, gomoku::view::view,
        of_turns::<gomoku::rules::Gomoku>;
    tetris: "tetris", "Tetris",
        tetris::about::ABOUT, tetris::about::POSTER, tetris::view::view,
        of_ticks::<tetris::rules::Tetris>;
    snake: "snake", "Snake",
        snake::about::ABOUT, snake::about::POSTER, snake::view::view,
        of_ticks::<snake::Snake>;
    brick_breaker: "brick-breaker", "Brick Breaker",
        brick_breaker::about::ABOUT, brick_breaker::about::POSTER, brick_breaker::view::view,
        of_ticks::<brick_breaker::rules::BrickBreaker>;
    flappy_bird: "flappy-bird", "Flappy Bird",
        flappy_bird::about::ABOUT, flappy_bird::about::POSTER, flappy_bird::view::view,
        of_ticks::<flappy_bird::rules::FlappyBird>;
    whack_a_mole: "whack-a-mole", "Whack-a-Mole",
        whack_a_mole::about::ABOUT, whack_a_mole::about::POSTER, whack_a_mole::view::view,
        of_ticks::<whack_a_mole::rules::WhackAMole>;
}

pub fn find(id: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.id == id)
}
