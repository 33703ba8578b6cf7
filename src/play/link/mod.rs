//! The query of a game's address, read and written. `docs/formats.md` lists the parameters.

mod parameters;
#[cfg(test)]
mod tests;
mod writing;

use super::challenge::Challenge;
use super::query::{self, LONGEST_QUERY, left_out};
use super::{Day, Entry, Options, Setup};
use parameters::Parameters;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The player's own game, with the options that the link names.
    Own(Options),
    /// Whichever day it is.
    Today,
    Fixed(Setup),
    /// One of the games in progress that are stored here, by its number.
    Resume(u32),
    Replay(Replay),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    Last,
    /// Of the mode with these options.
    Best(Options),
}

/// Which game a link asks the coach to go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reviewed {
    /// The one that it would otherwise replay.
    Replay,
    /// A stored game, by its number.
    Game(u32),
}

/// What a link asks to do with its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Or, in a replay, to watch it.
    #[default]
    Play,
    Review(Reviewed),
    RaceBest,
}

impl Default for Wanted {
    fn default() -> Self {
        Self::Own(Options::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub wanted: Wanted,
    /// The sender's result.
    pub beat: Option<Challenge>,
    /// A sentence for each parameter that made no sense, and was left out.
    pub notices: Vec<String>,
}

impl Link {
    /// Whether it asks for the player's own game and nothing else.
    pub fn is_plain(&self) -> bool {
        self.wanted == Wanted::Own(Options::default()) && self.beat.is_none() && self.notices.is_empty()
    }

    /// To this, a review is a replay, and a lesson or a race an ordinary game.
    pub fn read(entry: &Entry, query: &str, today: Day) -> Link {
        Link::read_with_purpose(entry, query, today, false).0
    }

    /// A challenge can come from a time zone in which it is already tomorrow. That daily opens if the link is
    /// such a challenge, or if one `was_sent_tomorrow`.
    pub(crate) fn read_with_purpose(
        entry: &Entry,
        query: &str,
        today: Day,
        was_sent_tomorrow: bool,
    ) -> (Link, Purpose) {
        let mut given = Parameters::default();
        let mut notices = Vec::new();
        let today = today.plus(i32::from(was_sent_tomorrow || query.contains("beat=")));
        if query.len() > LONGEST_QUERY {
            notices.push("The link is too long to read, so here is an ordinary game.".to_owned());
        } else {
            for (key, value) in query::parameters(query) {
                if let Err(why) = given.take_any_reading(entry, &key, &value, today) {
                    notices.push(left_out(&key, &value, why));
                }
            }
        }
        let purpose = given.purpose;
        (Link { beat: given.beat.take(), wanted: given.wanted(entry), notices }, purpose)
    }
}
