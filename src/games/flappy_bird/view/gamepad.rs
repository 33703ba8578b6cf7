//! What a gamepad's buttons do.

use crate::play::gamepad::Button::*;
use crate::play::gamepad::{Intent, Layout};

pub static LAYOUT: Layout =
    Layout { cue: "Each press is one flap", bindings: &[(&[A, B, X, Y, Up], "Flap", Intent::Key("Space"))] };
