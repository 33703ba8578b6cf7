//! How the player likes to play, as it is kept between games.

use crate::drivers::Session;

#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    /// In place of the gallows.
    pub has_balloons: bool,
}

impl Preferences {
    /// Reactive.
    pub fn read(session: Session) -> Self {
        Preferences { has_balloons: session.preference("drawing") == "balloons" }
    }
}
