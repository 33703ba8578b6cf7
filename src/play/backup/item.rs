//! One stored value, known by its key.

use crate::play::records::Records;
use crate::play::stored::{self, Unreadable};
use crate::play::{Choices, Entry, Origin, Save};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Choices,
    Records,
    Game,
    LastReplay,
    BestReplay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Choices(Choices),
    Records(Records),
    Save(Save),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub key: String,
    pub kind: Kind,
    /// `None` for the arcade's settings.
    pub game: Option<&'static Entry>,
    pub value: Value,
}

/// What a key holds and for which game, if it is one that a backup carries.
pub fn classify(key: &str, games: &'static [Entry]) -> Option<(Kind, Option<&'static Entry>)> {
    if key == "settings" {
        return Some((Kind::Choices, None));
    }
    let mut parts = key.splitn(3, ':');
    let (family, id) = (parts.next()?, parts.next()?);
    let kind = match (family, parts.next()) {
        ("prefs", None) => Kind::Choices,
        ("records", None) => Kind::Records,
        ("save", _) => Kind::Game,
        ("replay", Some("last")) => Kind::LastReplay,
        ("replay", Some("best")) => Kind::BestReplay,
        _ => return None,
    };
    Some((kind, Some(games.iter().find(|entry| entry.id == id)?)))
}

impl Kind {
    pub fn decode(self, text: &str) -> Result<Value, Unreadable> {
        match self {
            Kind::Choices => stored::decode(text).map(Value::Choices),
            Kind::Records => stored::decode(text).map(Value::Records),
            Kind::Game | Kind::LastReplay | Kind::BestReplay => {
                let save: Save = stored::decode(text)?;
                Origin::read(&save.origin).map(|_| Value::Save(save)).ok_or(Unreadable::Damaged)
            }
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Kind::Choices => "settings",
            Kind::Records => "records",
            Kind::Game => "saved game",
            Kind::LastReplay | Kind::BestReplay => "replay",
        }
    }

    pub fn is_replay(self) -> bool {
        matches!(self, Kind::LastReplay | Kind::BestReplay)
    }
}

impl Value {
    pub fn encode(&self) -> String {
        match self {
            Value::Choices(choices) => stored::encode(choices),
            Value::Records(records) => stored::encode(records),
            Value::Save(save) => stored::encode(save),
        }
    }
}
