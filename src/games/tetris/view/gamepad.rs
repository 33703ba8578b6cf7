//! What a gamepad's buttons do.

use crate::play::gamepad::Button::*;
use crate::play::gamepad::{Intent, Layout};

pub static LAYOUT: Layout = Layout {
    cue: "Move with the d-pad, and press up to drop",
    bindings: &[
        (&[Left], "Move left", Intent::ListedKey),
        (&[Right], "Move right", Intent::ListedKey),
        (&[Down], "Soft drop", Intent::ListedKey),
        (&[Up, Y], "Hard drop", Intent::ListedKey),
        (&[B], "Turn right", Intent::ListedKey),
        (&[A], "Turn left", Intent::ListedKey),
        (&[X], "Half turn", Intent::ListedKey),
        (&[LeftBumper, RightBumper], "Hold", Intent::ListedKey),
        (&[LeftTrigger], "Undo", Intent::Undo),
        (&[RightTrigger], "Redo", Intent::Redo),
    ],
};
