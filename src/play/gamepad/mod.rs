//! A gamepad with the standard mapping, and what a game makes of its buttons.

mod focus;
mod names;
mod pads;
mod stick;

pub use focus::{Area, towards};
pub use names::Make;
pub use pads::{Pads, Reading};

use super::Direction;

/// Each has its index in the standard mapping. The left stick presses the d-pad's four too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up = 12,
    Down,
    Left,
    Right,
}

impl Button {
    pub const ALL: [Button; 14] = {
        use Button::*;
        [Up, Down, Left, Right, A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start]
    };

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    pub fn such_that(is_in: impl Fn(Button) -> bool) -> Buttons {
        Buttons(Button::ALL.into_iter().map(|button| u16::from(is_in(button)) << button as u16).sum())
    }

    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Directions come first, so that a piece moves before it drops.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }
}

/// Keys are named by their place, as `KeyH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Key(&'static str),
    /// The arrow key that points the same way as the button.
    Arrow,
    /// Whichever key the game now lists for the binding's meaning.
    ListedKey,
    /// Of three rows of three keys, the one that the d-pad or the stick points at.
    AimedKey(&'static [&'static str; 9]),
    /// Nothing but pointing, for an `AimedKey`.
    Aim,
    Undo,
    Redo,
}

/// Buttons, what the help says that they do, and what they do.
pub type Binding = (&'static [Button], &'static str, Intent);

pub const D_PAD: &[Button] = &[Button::Left, Button::Up, Button::Right, Button::Down];

/// How a game is played with a gamepad. Start and Select are the cabinet's.
pub struct Layout {
    /// The first thing to do, for a newcomer's cue.
    pub cue: &'static str,
    pub bindings: &'static [Binding],
}

impl Layout {
    pub fn binding(&self, button: Button) -> Option<Binding> {
        self.bindings.iter().copied().find(|(buttons, ..)| buttons.contains(&button))
    }
}
