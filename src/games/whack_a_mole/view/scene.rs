//! How Whack-a-Mole looks and sounds.

use leptos::prelude::*;

use super::super::round::{Happening, Round};
use super::super::schedule::Visitor;
use super::painter::{Guides, Painter};
use super::sounds;
use crate::browser::{Pen, notices, theme};
use crate::drivers::{Frame, TickScene, put};
use crate::play::text::counted;

/// What the figures above the lawn say, beside the score.
#[derive(Clone, Copy, PartialEq)]
pub enum Readout {
    Timed { seconds_left: u32 },
    Endless { level: u32, lives: u32 },
}

pub struct Scene {
    painter: Painter,
    has_keyboard: bool,
    caps: Memo<Vec<String>>,
    aim: RwSignal<Option<usize>>,
    readout: RwSignal<Readout>,
}

impl Scene {
    pub fn new(readout: RwSignal<Readout>, caps: Memo<Vec<String>>, aim: RwSignal<Option<usize>>) -> Self {
        Scene {
            painter: Painter::default(),
            has_keyboard: theme::matches("(hover: hover)"),
            caps,
            aim,
            readout,
        }
    }

    fn read_out(&self, round: &Round) {
        let readout = match round.lives() {
            Some(lives) => Readout::Endless { level: round.level(), lives },
            None => Readout::Timed { seconds_left: round.lawn.seconds_left() },
        };
        put(self.readout, readout);
    }
}

impl TickScene<Round> for Scene {
    fn reset(&mut self, round: &Round) {
        self.painter = Painter::default();
        self.read_out(round);
    }

    fn react(&mut self, round: &Round, happening: &Happening) {
        match *happening {
            Happening::OnLawn(event) => {
                self.painter.react(event, round.lawn.pace);
                sounds::sound(&round.lawn, event);
            }
            Happening::LifeLost(loss) => {
                sounds::life_lost();
                let cause = if loss.visitor == Visitor::Bomb { "A bomb" } else { "A mole got away" };
                notices::announce(&format!(
                    "{cause}. {} left.",
                    counted(round.lives().unwrap_or(0), "life", "lives")
                ));
            }
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Round>) -> bool {
        self.read_out(frame.game);
        let (caps, aim) = (self.caps.read_untracked(), self.aim.get_untracked());
        let guides = Guides { keys: (self.has_keyboard && aim.is_none()).then_some(&caps), aim };
        self.painter.draw(pen, frame.game, guides, 1.0 - frame.blend, frame.seconds);
        self.painter.is_busy()
    }
}
