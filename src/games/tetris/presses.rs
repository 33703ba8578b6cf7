//! The keys that a player has used, counted so that no handling setting changes what is fewest.

use super::finesse::Key;
use super::input::{Held, Input};
use super::piece::Turn;

/// A piece that waits can be steered for ever. More keys than this are not noted.
const MOST_KEYS: usize = 99;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presses {
    /// Each with whether it comes from the latest press of a sideways key, which may yet reach the wall.
    keys: Vec<(Key, bool)>,
}

impl Presses {
    pub fn keys(&self) -> Vec<Key> {
        self.keys.iter().map(|&(key, _)| key).collect()
    }

    pub fn count(&self) -> usize {
        self.keys.len()
    }

    /// How many of them moved or turned the piece.
    pub fn steering(&self) -> usize {
        self.keys.iter().filter(|(key, _)| *key != Key::FLOOR).count()
    }

    pub fn has_dragged(&self) -> bool {
        self.keys.iter().any(|(key, _)| matches!(key, Key::Drag(_)))
    }

    pub fn note(&mut self, input: Input) {
        match input {
            _ if self.count() >= MOST_KEYS => {}
            Input::Press(Held::Down) => self.keys.push((Key::FLOOR, false)),
            Input::Press(side) => {
                for (key, is_latest) in &mut self.keys {
                    *is_latest &= !goes(*key, side.dx());
                }
                self.keys.push((Key::Tap(side.dx()), true));
            }
            // A finger drifts down as it drags, and passes down the well as it flicks.
            Input::Step(Held::Down) => {}
            Input::Step(side) => self.drag(side.dx()),
            // Touch has no half turn, so it saves nobody a key.
            Input::Turn(Turn::Half) => self.keys.extend([(Key::Turn(Turn::Clockwise), false); 2]),
            Input::Turn(turn) => self.keys.push((Key::Turn(turn), false)),
            _ => {}
        }
    }

    /// A held key has repeated. It is a tap for each cell, until it has taken the piece as far as it goes.
    pub fn repeat(&mut self, cells: i32, has_stopped: bool) {
        let dx = cells.signum();
        // One that has stayed down since the piece before is free, wanted or not.
        if self.count() >= MOST_KEYS || !self.keys.iter().any(|&(key, _)| goes(key, dx)) {
            return;
        }
        if has_stopped {
            self.keys.retain(|&(key, is_latest)| !(is_latest && goes(key, dx)));
            self.keys.push((Key::Slide(dx), true));
        } else {
            self.keys.extend((0..cells.abs()).map(|_| (Key::Tap(dx), true)));
        }
    }

    /// A drag lasts until the piece is sent another way, as the other hand may turn it meanwhile.
    fn drag(&mut self, dx: i32) {
        match self.keys.iter_mut().rfind(|(key, _)| !matches!(key, Key::Turn(_))) {
            Some((Key::Drag(cells), _)) if cells.signum() == dx => *cells = cells.saturating_add(dx),
            _ => self.keys.push((Key::Drag(dx), false)),
        }
    }
}

fn goes(key: Key, dx: i32) -> bool {
    key == Key::Tap(dx) || key == Key::Slide(dx)
}
