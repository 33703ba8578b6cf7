//! What a gamepad's buttons do.

use crate::play::gamepad::Button::*;
use crate::play::gamepad::{D_PAD, Intent, Layout};

pub static LAYOUT: Layout = Layout {
    cue: "Slide them with the d-pad or the stick",
    bindings: &[
        (D_PAD, "Slide", Intent::Arrow),
        (&[LeftBumper], "Undo", Intent::Undo),
        (&[RightBumper], "Redo", Intent::Redo),
        (&[Y], "Hint", Intent::Key("KeyH")),
    ],
};
