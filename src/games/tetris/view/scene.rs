//! How Tetris looks and sounds.

use leptos::prelude::*;

use super::super::round::{Happening, Round};
use super::super::rules::Event;
use super::draw;
use super::flourishes::Flourishes;
use super::preferences::Preferences;
use super::readout::{Readout, piece_in_words};
use crate::browser::{Pen, notices};
use crate::drivers::{Frame, TickScene};
use crate::play::coach::Pointing;

pub struct Scene {
    flourishes: Flourishes,
    readout: Readout,
    preferences: Memo<Preferences>,
    pointing: Memo<Pointing>,
}

impl Scene {
    pub fn new(readout: Readout, preferences: Memo<Preferences>, pointing: Memo<Pointing>) -> Self {
        Scene { flourishes: Flourishes::default(), readout, preferences, pointing }
    }
}

impl TickScene<Round> for Scene {
    fn reset(&mut self, round: &Round) {
        self.flourishes = Flourishes::default();
        self.readout.describe(round);
    }

    fn react(&mut self, round: &Round, happening: &Happening) {
        let (game, Happening::Field(event)) = (&round.field, happening) else { return };
        if let Some(words) = self.flourishes.react(event, game) {
            notices::announce(&words);
        } else if game.practice.is_some() && matches!(event, Event::Shifted | Event::Turned | Event::Held) {
            // A drill waits, so there is time to hear each move.
            notices::announce(&piece_in_words(game));
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Round>) -> bool {
        self.readout.describe(frame.game);
        self.flourishes.advance(frame.seconds);
        let (has_ghost, pointing) =
            (self.preferences.read_untracked().has_ghost, self.pointing.read_untracked());
        draw::draw(
            pen,
            &frame.game.field,
            &self.flourishes,
            has_ghost,
            frame.game.field.practice.as_ref().map(|_| &*pointing),
        );
        self.flourishes.is_busy()
    }
}
