//! The address that deals a game to anyone.

use crate::play::query::escape;
use crate::play::{Entry, Origin, Setup};

impl Setup {
    /// The query, without its `?`, that deals this game to anyone.
    pub fn query(&self, entry: &Entry) -> String {
        let mut query = match &self.origin {
            Origin::Daily(day) => format!("daily={day}"),
            Origin::Custom(text) => format!("{}={}", entry.custom.unwrap_or_default(), escape(text)),
            Origin::Own | Origin::Seeded => format!("seed={}", self.seed),
        };
        for spec in entry.options.iter().filter(|_| self.day().is_none()) {
            if let Some(value) = self.options.find(spec.key).filter(|value| *value != spec.default) {
                query += &format!("&{}={}", spec.key, escape(value));
            }
        }
        if self.dealer() > 1 {
            query += &format!("&{}={}", Setup::DEALER, self.dealer());
        }
        query
    }

    /// `query` as an address relative to the site's root.
    pub fn address(&self, entry: &Entry) -> String {
        format!("{}/?{}", entry.id, self.query(entry))
    }
}
