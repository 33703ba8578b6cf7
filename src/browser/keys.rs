//! Reading a key event.

use web_sys::KeyboardEvent;

pub use crate::play::key::Key;

impl Key {
    pub fn of(event: &KeyboardEvent) -> Key {
        Key { code: event.code(), name: event.key(), shift: event.shift_key(), repeat: event.repeat() }
    }
}
