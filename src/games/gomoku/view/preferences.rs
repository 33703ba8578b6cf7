//! How the player likes to play, as it is kept between games.

use crate::drivers::Session;

#[derive(Clone, Copy, PartialEq)]
pub struct Preferences {
    pub numbers_stones: bool,
}

impl Preferences {
    /// Reactive.
    pub fn read(session: Session) -> Self {
        Preferences { numbers_stones: session.preference("numbers") == "on" }
    }
}
