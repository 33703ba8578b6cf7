//! How the player likes to play, as it is kept between games.

use crate::drivers::Session;

const HARD: &str = "hard";

#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    pub has_high_contrast: bool,
    /// Whether the next game opens in hard mode.
    pub is_hard: bool,
}

impl Preferences {
    /// Reactive.
    pub fn read(session: Session) -> Self {
        Preferences {
            has_high_contrast: session.preference("colours") == "contrast",
            is_hard: session.preference(HARD) == "on",
        }
    }
}

pub fn keep_hard_mode(session: Session, is_hard: bool) {
    session.set_preference(HARD, if is_hard { "on" } else { "off" });
}
