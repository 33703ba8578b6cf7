//! The list of games, as plain data. The pages and the site builder read it.
//!
//! A title can be changed here freely. An id cannot: addresses, storage keys and dailies rest on it.

use super::*;
use crate::play::{Cue, Entry, Help};

macro_rules! catalog {
    ($($id:literal, $title:literal, $about:path, $poster:path, $cue:path;)*) => {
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

        #[cfg_attr(not(feature = "app"), allow(dead_code))]
        pub(crate) fn cue(id: &str) -> Option<&'static Cue> {
            match id {
                $($id => Some(&$cue),)*
                _ => None,
            }
        }
    };
}

catalog! {
    "2048", "2048", twenty48::about::CLASSIC, twenty48::about::CLASSIC_POSTER, twenty48::about::CLASSIC_CUE;
    "bubble-2048", "Bubble 2048", twenty48::about::BUBBLE, twenty48::about::BUBBLE_POSTER, twenty48::about::BUBBLE_CUE;
    "sudoku", "Sudoku", sudoku::about::ABOUT, sudoku::about::POSTER, sudoku::about::CUE;
    "minesweeper", "Minesweeper", minesweeper::about::ABOUT, minesweeper::about::POSTER, minesweeper::about::CUE;
    "wordle", "Wordle", wordle::about::ABOUT, wordle::about::POSTER, wordle::about::CUE;
    "hangman", "Hangman", hangman::about::ABOUT, hangman::about::POSTER, hangman::about::CUE;
    "solitaire", "Solitaire", solitaire::about::ABOUT, solitaire::about::POSTER, solitaire::about::CUE;
    "gomoku", "Gomoku", gomoku::about::ABOUT, gomoku::about::POSTER, gomoku::about::CUE;
    "tetris", "Tetris", tetris::about::ABOUT, tetris::about::POSTER, tetris::about::CUE;
    "snake", "Snake", snake::about::ABOUT, snake::about::POSTER, snake::about::CUE;
    "brick-breaker", "Brick Breaker", brick_breaker::about::ABOUT, brick_breaker::about::POSTER, brick_breaker::about::CUE;
    "flappy-bird", "Flappy Bird", flappy_bird::about::ABOUT, flappy_bird::about::POSTER, flappy_bird::about::CUE;
    "whack-a-mole", "Whack-a-Mole", whack_a_mole::about::ABOUT, whack_a_mole::about::POSTER, whack_a_mole::about::CUE;
}

pub fn find(id: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.id == id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::help::{lines_and_details, pictures, pictures_path};

    #[test]
    fn a_mode_is_named_in_a_players_words_and_keeps_its_key() {
        for (id, key, name) in [
            ("brick-breaker", "order=classic&level=1", "Classic"),
            ("brick-breaker", "order=classic&level=8", "Classic · From level 8"),
            ("tetris", "mode=dig&rows=10", "Dig · 10 rows"),
            ("solitaire", "draw=1&deals=winnable&scoring=vegas", "Draw 1 · Winnable · Vegas"),
        ] {
            let entry = GAMES.iter().find(|entry| entry.id == id).unwrap();
            let options = entry.mode_options(key);
            assert_eq!([entry.mode(&options), entry.mode_label(&options)], [key, name]);
        }
    }

    #[test]
    fn every_help_has_a_picture_for_each_short_line_and_then_details() {
        for entry in GAMES {
            let path = format!("{}/public/{}", env!("CARGO_MANIFEST_DIR"), pictures_path(entry));
            let file = std::fs::read_to_string(&path).expect(&path);
            let (lines, details) = lines_and_details(help(entry.id));
            assert_eq!(pictures(&file, false).len(), lines.len(), "{path}");
            assert!(lines.iter().all(|line| line.chars().count() <= 64), "{lines:?}");
            assert!(!details.is_empty(), "{}", entry.id);
        }
    }
}
