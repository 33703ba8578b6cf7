//! The envelope of every stored value: a JSON object whose first field is its format's version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A struct with at least one field, none of them named `version`.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
}

pub fn encode<T: Stored>(value: &T) -> String {
    with_version(T::VERSION, &serde_json::to_string(value).unwrap_or_default())
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Unreadable> {
    check_version(text, T::VERSION)?;
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

// `#[serde(flatten)]` would do this too, at many kilobytes of download for each type.
fn with_version(version: u32, object: &str) -> String {
    format!("{{\"version\":{version},{}", object.strip_prefix('{').unwrap_or("}"))
}

fn check_version(text: &str, known: u32) -> Result<(), Unreadable> {
    match serde_json::from_str(text) {
        Ok(Envelope { version }) if version > known => Err(Unreadable::Newer),
        Ok(Envelope { version: 1.. }) => Ok(()),
        _ => Err(Unreadable::Damaged),
    }
}
