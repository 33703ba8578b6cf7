//! What the page says of the game in text: its figures, and the field in words.

use leptos::prelude::*;

use super::super::round::Round;
use super::super::rules::{Mode, Tetris, ULTRA_TICKS};
use super::super::well::WIDTH;
use super::super::words::whereabouts;
use crate::play::{TICKS_PER_SECOND, clock_text};

#[derive(Clone, Copy, Default)]
pub struct Readout {
    pub lines: RwSignal<String>,
    pub time: RwSignal<String>,
    /// In a drill.
    pub keys: RwSignal<String>,
    pub pieces_left: RwSignal<String>,
    /// The field in words.
    pub description: RwSignal<String>,
}

impl Readout {
    pub fn describe(self, round: &Round) {
        let game = &round.field;
        let lines = game.figures.lines;
        let next: String = game.bag.previews().iter().flat_map(|shape| [' ', shape.letter()]).collect();
        let held = game.held.map_or_else(String::new, |shape| format!(" Hold: {}.", shape.letter()));
        if let Some(practice) = &game.practice {
            let next = if next.is_empty() { next } else { format!(" Next:{next}.") };
            let heights: String = (0..WIDTH).map(|x| format!(" {}", game.well.height(x))).collect();
            let holes = game.well.holes().into_iter();
            let holes: String =
                holes.map(|(x, y)| format!(" Covered: column {}, row {}.", x + 1, y + 1)).collect();
            let description =
                format!("{}{next}{held} Column heights:{heights}.{holes}", piece_in_words(game));
            show(self.description, description);
            show(self.lines, lines.to_string());
            show(self.keys, practice.presses.keys().len().to_string());
            return show(self.pieces_left, practice.pieces_left.to_string());
        }
        let lines = game.goal().map_or_else(|| lines.to_string(), |goal| format!("{lines}/{goal}"));
        let seconds = match game.mode {
            Mode::Ultra => ULTRA_TICKS.saturating_sub(game.figures.ticks).div_ceil(TICKS_PER_SECOND),
            _ => game.figures.ticks / TICKS_PER_SECOND,
        };
        let piece = game.piece();
        let (x, y) =
            piece.cells().into_iter().fold((99, 99), |least, (x, y)| (x.min(least.0), y.min(least.1)));
        let description =
            format!("{} in column {}, row {}. Next:{next}.{held}", piece.shape.letter(), x + 1, y + 1);
        show(self.lines, lines);
        show(self.time, clock_text(seconds * 1000));
        show(self.description, description);
    }
}

fn show(signal: RwSignal<String>, text: String) {
    if *signal.read_untracked() != text {
        signal.set(text);
    }
}

pub fn piece_in_words(game: &Tetris) -> String {
    let piece = game.piece();
    let landed = if game.well.landing(piece) == piece { ", landed" } else { "" };
    format!("{} {}{landed}.", piece.shape.letter(), whereabouts(piece))
}
