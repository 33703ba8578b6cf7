//! Which game is being played: where it came from, its seed and its options.

use super::{Day, Entry, Options, text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The player's own game, on a random seed.
    #[default]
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub origin: Origin,
    pub seed: u32,
    /// Checked and complete. Among them is `DEALER`, unless the dealer is the first.
    pub options: Options,
}

impl Setup {
    /// The option, and the link parameter, that names the dealer's version.
    pub const DEALER: &'static str = "v";

    /// A game on a fresh seed, which the newest dealer deals.
    pub fn fresh(entry: &Entry, origin: Origin, seed: u32, options: &Options) -> Setup {
        Setup { origin, seed, options: options.completed(entry.options) }.dealt_by(entry.newest_dealer())
    }

    pub fn daily(entry: &Entry, day: Day) -> Setup {
        Setup { origin: Origin::Daily(day), seed: day.seed_for(entry.id), options: entry.daily_options() }
            .dealt_by(entry.dealer_of_daily(day))
    }

    pub fn dealt_by(mut self, dealer: u32) -> Setup {
        if dealer > 1 {
            self.options.set(Self::DEALER, &dealer.to_string());
        }
        self
    }

    /// The version of the dealer that is to deal this game.
    pub fn dealer(&self) -> u32 {
        self.options.number(Self::DEALER).unwrap_or(1)
    }

    /// Which game this is, as `Daily · 9 March 2026` or `Game #7 · Hard`.
    pub fn label(&self, entry: &Entry) -> String {
        let origin = match self.origin {
            Origin::Daily(day) => return format!("Daily · {}", day.in_words()),
            Origin::Custom(_) => return entry.custom_name.to_owned(),
            Origin::Seeded => format!("Game #{}", self.seed),
            Origin::Own if entry.opens_daily => "Practice".to_owned(),
            Origin::Own => String::new(),
        };
        text::joined(&[&origin, &entry.mode_label(&self.options)], " · ")
    }

    pub fn day(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }
}
