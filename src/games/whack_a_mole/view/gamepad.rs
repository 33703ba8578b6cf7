//! What a gamepad's buttons do.

use crate::play::gamepad::Button::*;
use crate::play::gamepad::{D_PAD, Intent, Layout};

const HOLES: [&str; 9] = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"];

pub static LAYOUT: Layout = Layout {
    cue: "Lean towards a hole, and press a button",
    bindings: &[
        (D_PAD, "Lean towards a hole", Intent::Aim),
        (&[A, B, RightBumper, RightTrigger], "Swing", Intent::AimedKey(&HOLES)),
    ],
};
