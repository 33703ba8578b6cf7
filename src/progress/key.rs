//! What is kept under which name. `docs/formats.md` lists them.
//!
//! Games and records have other names than they had in version 1, whose pages may still be open. Such
//! a page would set a newer value aside, or write over it.

use crate::play::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Choices,
    /// Choices that describe this browser, and stay out of backups.
    Local,
    /// How far a course has been taken, in the form of choices.
    Lessons,
    /// A game's own numbers that only rise, in the same form.
    Marks,
    /// Results that friends have sent, in the same form.
    Friends,
    Records,
    /// The results behind the records' medians, month by month.
    Months,
    Game,
    LastReplay,
    BestReplay,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub name: String,
    pub kind: Kind,
    /// `None` for what belongs to the whole arcade.
    pub game: Option<&'static Entry>,
    /// Whether version 1 writes it, and this version only reads it.
    pub is_earlier: bool,
}

impl Key {
    pub fn settings() -> Key {
        Key::new("settings".to_owned(), Kind::Choices, None)
    }

    pub fn device() -> Key {
        Key::new("device".to_owned(), Kind::Local, None)
    }

    pub fn adopted(entry: &'static Entry) -> Key {
        Key::new(format!("adopted:{}", entry.id), Kind::Local, Some(entry))
    }

    pub fn preferences(entry: &'static Entry) -> Key {
        Key::new(format!("prefs:{}", entry.id), Kind::Choices, Some(entry))
    }

    pub fn lessons(entry: &'static Entry) -> Key {
        Key::new(format!("lessons:{}", entry.id), Kind::Lessons, Some(entry))
    }

    pub fn marks(entry: &'static Entry) -> Key {
        Key::new(format!("marks:{}", entry.id), Kind::Marks, Some(entry))
    }

    pub fn friends(entry: &'static Entry) -> Key {
        Key::new(format!("friends:{}", entry.id), Kind::Friends, Some(entry))
    }

    pub fn records(entry: &'static Entry) -> Key {
        Key::new(format!("results:{}", entry.id), Kind::Records, Some(entry))
    }

    pub fn months(entry: &'static Entry) -> Key {
        Key::new(format!("months:{}", entry.id), Kind::Months, Some(entry))
    }

    pub fn game(entry: &'static Entry, attempt: u32) -> Key {
        Key::new(format!("game:{}:{attempt}", entry.id), Kind::Game, Some(entry))
    }

    pub fn last_replay(entry: &'static Entry) -> Key {
        Key::new(format!("last:{}", entry.id), Kind::LastReplay, Some(entry))
    }

    pub fn best_replay(entry: &'static Entry, mode: &str) -> Key {
        Key::new(format!("best:{}:{mode}", entry.id), Kind::BestReplay, Some(entry))
    }

    pub fn parse(name: &str, games: &'static [Entry]) -> Option<Key> {
        let mut parts = name.splitn(3, ':');
        let (family, id, rest) = (parts.next()?, parts.next(), parts.next());
        let game = match id {
            Some(id) => Some(games.iter().find(|entry| entry.id == id)?),
            None => None,
        };
        let (kind, is_earlier) = match (family, game, rest) {
            ("settings", None, _) | ("prefs", Some(_), None) => (Kind::Choices, false),
            ("device", None, _) | ("adopted", Some(_), None) => (Kind::Local, false),
            ("lessons", Some(_), None) => (Kind::Lessons, false),
            ("marks", Some(_), None) => (Kind::Marks, false),
            ("friends", Some(_), None) => (Kind::Friends, false),
            ("results", Some(_), None) => (Kind::Records, false),
            ("months", Some(_), None) => (Kind::Months, false),
            ("game", _, Some(_)) => (Kind::Game, false),
            ("last", Some(_), None) => (Kind::LastReplay, false),
            ("best", _, Some(_)) => (Kind::BestReplay, false),
            ("records", Some(_), None) => (Kind::Records, true),
            ("save", Some(_), _) => (Kind::Game, true),
            ("replay", _, Some("last")) => (Kind::LastReplay, true),
            ("replay", _, Some("best")) => (Kind::BestReplay, true),
            _ => return None,
        };
        Some(Key { name: name.to_owned(), kind, game, is_earlier })
    }

    /// Where a stretch of this key's moves is kept.
    pub fn part(&self, fingerprint: u32) -> String {
        format!("part:{fingerprint}:{}", self.name)
    }

    /// The name of the key that `name` is a part of, or else `name` itself.
    pub fn whole(name: &str) -> &str {
        name.strip_prefix("part:").and_then(|rest| rest.split_once(':')).map_or(name, |(_, whole)| whole)
    }

    pub fn is_of(&self, entry: &Entry) -> bool {
        self.game.is_some_and(|game| game.id == entry.id)
    }

    /// As `records of Snake`.
    pub fn in_words(&self) -> String {
        let noun = match self.kind {
            Kind::Choices | Kind::Local => "settings",
            Kind::Lessons => "lessons",
            Kind::Marks => "stars",
            Kind::Friends => "friends’ results",
            Kind::Records => "records",
            Kind::Months => "monthly figures",
            Kind::Game => "saved game",
            Kind::LastReplay | Kind::BestReplay => "replay",
        };
        format!("{noun} of {}", self.game.map_or("the arcade", |entry| entry.title))
    }

    fn new(name: String, kind: Kind, game: Option<&'static Entry>) -> Key {
        Key { name, kind, game, is_earlier: false }
    }
}

impl Kind {
    pub fn is_replay(self) -> bool {
        matches!(self, Kind::LastReplay | Kind::BestReplay)
    }

    /// Whether its values are numbers, of which the greater wins a merge.
    pub fn only_rises(self) -> bool {
        matches!(self, Kind::Lessons | Kind::Marks)
    }

    pub fn holds_a_save(self) -> bool {
        self == Kind::Game || self.is_replay()
    }
}
