//! How the player likes to play, as it is kept between games.

use super::super::bindings::{ACTIONS, Action, Bindings};
use super::super::input::Handling;
use crate::drivers::Session;

#[derive(PartialEq)]
pub struct Preferences {
    pub handling: Handling,
    pub has_ghost: bool,
    pub bindings: Bindings,
}

impl Preferences {
    /// Reactive.
    pub fn read(session: Session) -> Self {
        let number = |key: &str| session.preference(key).parse().unwrap_or(0);
        let handling = Handling {
            delay_ms: number("delay"),
            repeat_ms: number("repeat"),
            soft_drop: number("soft-drop"),
        };
        let mut bindings = Bindings::default();
        for action in &ACTIONS {
            let keys = session.preference(&preference_key(action));
            if !keys.is_empty() {
                bindings.0.set(action.key, &keys);
            }
        }
        Preferences { handling, has_ghost: session.preference("ghost") == "on", bindings }
    }
}

pub fn keep_bindings(session: Session, bindings: &Bindings) {
    for action in &ACTIONS {
        session.set_preference(&preference_key(action), bindings.0.get(action.key));
    }
}

fn preference_key(action: &Action) -> String {
    format!("key.{}", action.key)
}
