//! What a gamepad's buttons do.

use crate::play::gamepad::{D_PAD, Intent, Layout};

pub static LAYOUT: Layout =
    Layout { cue: "Steer with the d-pad or the stick", bindings: &[(D_PAD, "Steer", Intent::Arrow)] };
