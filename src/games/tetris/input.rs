//! What a player can do, and the key repeat that runs on the game's own clock.

use super::piece::Turn;
use crate::play::{Notation, TICKS_PER_SECOND};

/// A control that acts for as long as it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Left,
    Right,
    Down,
}

impl Held {
    pub const ALL: [Held; 3] = [Self::Left, Self::Right, Self::Down];

    pub fn dx(self) -> i32 {
        [-1, 1, 0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub delay_ms: u16,
    /// 0 goes straight to the wall.
    pub repeat_ms: u16,
    /// How many times as fast a soft drop falls. 0 goes straight to the floor.
    pub soft_drop: u16,
}

impl Handling {
    pub const STANDARD: Handling = Handling { delay_ms: 167, repeat_ms: 33, soft_drop: 20 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Held),
    Release(Held),
    /// One cell, as a drag moves the piece.
    Step(Held),
    Turn(Turn),
    Drop,
    Hold,
    /// Handling is an input, so that a run replays the same whatever the settings are by then.
    Handle(Handling),
    GoOn,
}

const LETTERS: [(&str, Input); 15] = [
    ("L", Input::Press(Held::Left)),
    ("R", Input::Press(Held::Right)),
    ("D", Input::Press(Held::Down)),
    ("l", Input::Release(Held::Left)),
    ("r", Input::Release(Held::Right)),
    ("d", Input::Release(Held::Down)),
    ("<", Input::Step(Held::Left)),
    (">", Input::Step(Held::Right)),
    ("v", Input::Step(Held::Down)),
    ("X", Input::Turn(Turn::Clockwise)),
    ("Z", Input::Turn(Turn::Anticlockwise)),
    ("A", Input::Turn(Turn::Half)),
    ("H", Input::Drop),
    ("C", Input::Hold),
    ("G", Input::GoOn),
];

impl Notation for Input {
    fn write(&self) -> String {
        if let Input::Handle(Handling { delay_ms, repeat_ms, soft_drop }) = self {
            return format!("{delay_ms}/{repeat_ms}/{soft_drop}");
        }
        LETTERS.iter().filter(|(_, input)| input == self).map(|&(letter, _)| letter).collect()
    }

    fn read(token: &str) -> Option<Input> {
        if let Some(&(_, input)) = LETTERS.iter().find(|(letter, _)| *letter == token) {
            return Some(input);
        }
        let mut numbers = token.splitn(3, '/').map(|number| number.parse().ok());
        let (delay_ms, repeat_ms, soft_drop) = (numbers.next()??, numbers.next()??, numbers.next()??);
        Some(Input::Handle(Handling { delay_ms, repeat_ms, soft_drop }))
    }
}

/// Waits count in parts of which a millisecond and a tick are both whole numbers, so repeats never drift.
const MILLISECOND: i32 = TICKS_PER_SECOND as i32;
const TICK: i32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Repeater {
    pub handling: Handling,
    held: [bool; 3],
    /// Of the sideways controls that are held, the one pressed last.
    side: Option<Held>,
    wait: i32,
}

impl Repeater {
    pub fn new(handling: Handling) -> Repeater {
        Repeater { handling, held: [false; 3], side: None, wait: 0 }
    }

    pub fn is_held(&self, control: Held) -> bool {
        self.held[control as usize]
    }

    pub fn press(&mut self, control: Held) {
        self.held[control as usize] = true;
        if control != Held::Down {
            self.charge(Some(control));
        }
    }

    pub fn release(&mut self, control: Held) {
        self.held[control as usize] = false;
        if self.side == Some(control) {
            self.charge([Held::Left, Held::Right].into_iter().find(|&side| self.is_held(side)));
        }
    }

    fn charge(&mut self, side: Option<Held>) {
        self.side = side;
        // With no side held nothing waits, so two games that differ only in when a key was let go are equal.
        self.wait = if side.is_some() { i32::from(self.handling.delay_ms) * MILLISECOND } else { -TICK };
    }

    /// Takes the sideways cells that are due by the nearest tick, with their sign.
    pub fn take_due(&mut self) -> i32 {
        let Some(side) = self.side else { return 0 };
        let mut cells = 0;
        while self.wait < TICK / 2 && cells < super::well::WIDTH {
            self.wait += i32::from(self.handling.repeat_ms) * MILLISECOND;
            cells += 1;
        }
        cells * side.dx()
    }

    pub fn tick(&mut self) {
        self.wait = (self.wait - TICK).max(-TICK);
    }
}
