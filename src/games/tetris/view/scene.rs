//! How Tetris looks and sounds.

use leptos::prelude::*;

use super::super::round::{Happening, Round};
use super::super::rules::{Event, Tetris};
use super::flourishes::Flourishes;
use super::preferences::Preferences;
use super::readout::{Gist, Readout, piece_in_words};
use super::small_field::ghost_field;
use super::versus::{Beside, VersusScene};
use super::{captions, draw};
use crate::browser::{Pen, notices};
use crate::drivers::{Frame, TickScene};
use crate::play::coach::Pointing;
use crate::play::ghost::Headway;

pub struct Scene {
    flourishes: Flourishes,
    /// Nothing happens in them: they keep the paths of the ghost's blocks.
    ghost_flourishes: Flourishes,
    versus: VersusScene,
    readout: Readout,
    /// What the readout was last written from, unless something has happened since.
    described: Option<Gist>,
    preferences: Memo<Preferences>,
    pointing: Memo<Pointing>,
}

impl Scene {
    pub fn new(
        readout: Readout,
        preferences: Memo<Preferences>,
        pointing: Memo<Pointing>,
        beside: Beside,
    ) -> Self {
        let (flourishes, ghost_flourishes) = Default::default();
        Scene {
            flourishes,
            ghost_flourishes,
            versus: VersusScene::new(beside),
            readout,
            described: None,
            preferences,
            pointing,
        }
    }

    fn react_to_field(&mut self, game: &Tetris, event: &Event) {
        if let Some(words) = self.flourishes.react(event, game) {
            notices::announce(&words);
        } else if game.practice.is_some() && matches!(event, Event::Shifted | Event::Turned | Event::Held) {
            // A drill waits, so there is time to hear each move.
            notices::announce(&piece_in_words(game));
        }
    }
}

impl TickScene<Round> for Scene {
    fn reset(&mut self, round: &Round) {
        (self.flourishes, self.described) = (Flourishes::default(), None);
        self.versus.reset();
        self.readout.describe(round);
    }

    fn react(&mut self, round: &Round, happening: &Happening) {
        self.described = None;
        match happening {
            Happening::Field(event) => self.react_to_field(&round.field, event),
            Happening::Rose(rows) => self.flourishes.rose(*rows),
            Happening::Versus(news) => {
                if let Some(versus) = round.versus() {
                    self.versus.react(versus, news, &mut self.flourishes);
                }
            }
            Happening::Swept => {
                self.flourishes.swept();
                notices::announce("The field was full, and has been emptied.");
            }
            Happening::Undone | Happening::Redone => {
                let is_forwards = *happening == Happening::Redone;
                self.flourishes.rewound(is_forwards);
                notices::announce(if is_forwards { "Redone." } else { "Undone." });
            }
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Round>) -> bool {
        let (round, game) = (frame.game, &frame.game.field);
        let (gist, is_drill) = (Gist::of(game), game.practice.is_some());
        // A drill also counts the keys that move nothing.
        if self.described.replace(gist) != Some(gist) || is_drill {
            self.readout.describe(round);
        }
        self.flourishes.advance(frame.seconds);
        let (has_ghost, pointing) =
            (self.preferences.read_untracked().has_ghost, self.pointing.read_untracked());
        captions::hold_reminder(pen, game);
        draw::draw(pen, game, &self.flourishes, has_ghost, is_drill.then_some(&*pointing));
        let is_rival_busy = round.versus().is_some_and(|versus| self.versus.draw(pen, versus, frame.seconds));
        // In Versus the second field is the bot's.
        if let Some(ghost) = frame.ghost.filter(|_| round.versus().is_none()) {
            ghost_field(pen, ghost, &self.ghost_flourishes);
        }
        self.flourishes.is_busy() || is_rival_busy
    }

    fn headway(&self, round: &Round) -> Headway {
        round.headway()
    }
}
