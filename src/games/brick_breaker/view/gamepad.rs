//! What a gamepad's buttons do.

use crate::play::gamepad::Button::*;
use crate::play::gamepad::{Intent, Layout};

pub static LAYOUT: Layout = Layout {
    cue: "Move with the d-pad or the stick",
    bindings: &[
        (&[Left, Right], "Move", Intent::Arrow),
        (&[A, B, RightTrigger, Up], "Launch, fire", Intent::Key("Space")),
    ],
};
