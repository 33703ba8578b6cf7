//! How Tetris looks and sounds, and what it says of itself in words.

use leptos::prelude::*;

use super::super::rules::{Event, Mode, Tetris, ULTRA_TICKS};
use super::draw;
use super::flourishes::Flourishes;
use super::preferences::Preferences;
use crate::browser::{Pen, notices};
use crate::drivers::{Frame, TickScene};
use crate::play::{TICKS_PER_SECOND, clock_text};

/// The text that the page shows of the game.
#[derive(Clone, Copy, Default)]
pub struct Readout {
    pub lines: RwSignal<String>,
    pub time: RwSignal<String>,
    /// The field in words.
    pub description: RwSignal<String>,
}

pub struct Scene {
    flourishes: Flourishes,
    readout: Readout,
    preferences: Memo<Preferences>,
}

impl Scene {
    pub fn new(readout: Readout, preferences: Memo<Preferences>) -> Self {
        Scene { flourishes: Flourishes::default(), readout, preferences }
    }
}

impl TickScene<Tetris> for Scene {
    fn reset(&mut self, game: &Tetris) {
        self.flourishes = Flourishes::default();
        self.readout.describe(game);
    }

    fn react(&mut self, game: &Tetris, event: &Event) {
        if let Some(words) = self.flourishes.react(event, game) {
            notices::announce(&words);
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Tetris>) -> bool {
        self.readout.describe(frame.game);
        self.flourishes.advance(frame.seconds);
        draw::draw(pen, frame.game, &self.flourishes, self.preferences.read_untracked().has_ghost);
        self.flourishes.is_busy()
    }
}

impl Readout {
    fn describe(self, game: &Tetris) {
        let lines = game.figures.lines;
        let lines = game.goal().map_or_else(|| lines.to_string(), |goal| format!("{lines}/{goal}"));
        let seconds = match game.mode {
            Mode::Ultra => ULTRA_TICKS.saturating_sub(game.figures.ticks).div_ceil(TICKS_PER_SECOND),
            _ => game.figures.ticks / TICKS_PER_SECOND,
        };
        let piece = game.piece();
        let (x, y) =
            piece.cells().into_iter().fold((99, 99), |least, (x, y)| (x.min(least.0), y.min(least.1)));
        let next: String = game.bag.previews().iter().flat_map(|shape| [' ', shape.letter()]).collect();
        let held = game.held.map_or_else(String::new, |shape| format!(" Hold: {}.", shape.letter()));
        let description =
            format!("{} in column {}, row {}. Next:{next}.{held}", piece.shape.letter(), x + 1, y + 1);
        for (signal, text) in
            [(self.lines, lines), (self.time, clock_text(seconds * 1000)), (self.description, description)]
        {
            if *signal.read_untracked() != text {
                signal.set(text);
            }
        }
    }
}
