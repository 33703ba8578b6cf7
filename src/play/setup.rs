//! Which game is being played: where it came from, its seed and its options.

use super::{Day, Entry, Options};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player's own game, on a random seed.
    Own,
    /// Opened by `?seed=N`.
    Seeded,
    Daily(Day),
    /// Opened by the game's own parameter, with that parameter's unchecked text.
    Custom(String),
}

impl Origin {
    /// The spelling in a save.
    pub fn write(&self) -> String {
        match self {
            Self::Own => "own".to_owned(),
            Self::Seeded => "seed".to_owned(),
            Self::Daily(day) => format!("daily={day}"),
            Self::Custom(text) => format!("custom={text}"),
        }
    }

    pub fn read(text: &str) -> Option<Origin> {
        match text.split_once('=') {
            None if text == "own" => Some(Self::Own),
            None if text == "seed" => Some(Self::Seeded),
            Some(("daily", date)) => Day::parse(date).map(Self::Daily),
            Some(("custom", custom)) => Some(Self::Custom(custom.to_owned())),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub origin: Origin,
    pub seed: u32,
    /// Checked and complete.
    pub options: Options,
}

impl Setup {
    pub fn daily(entry: &Entry, day: Day) -> Setup {
        Setup { origin: Origin::Daily(day), seed: day.seed_for(entry.id), options: entry.daily_options() }
    }

    pub fn day(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }
}
