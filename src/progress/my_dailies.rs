//! The dailies that the player means to finish each day, and how far a day's are.

use super::Progress;
use crate::play::{Day, Entry};

/// In the settings.
const CHOSEN: &str = "dailies";
/// Each takes a minute or two.
const SHORT_ONES: &str = "wordle hangman snake whack-a-mole";

/// The games that `chosen` names, in the arcade's order, or else the four short ones.
pub fn set_among(games: &'static [Entry], chosen: &str) -> Vec<&'static Entry> {
    let named = |ids: &str| Vec::from_iter(games.iter().filter(|it| ids.split(' ').any(|id| id == it.id)));
    Some(named(chosen)).filter(|set| !set.is_empty()).unwrap_or_else(|| named(SHORT_ONES))
}

impl Progress {
    /// Never empty.
    pub fn my_dailies(&mut self) -> Vec<&'static Entry> {
        set_among(self.store.games, self.settings().get(CHOSEN))
    }

    /// The set's unfinished dailies in the order of play: those that follow `after`, and then the rest.
    pub fn dailies_left(&mut self, day: Day, after: Option<&Entry>) -> Vec<&'static Entry> {
        let mut set = self.my_dailies();
        let played = set.iter().position(|&entry| Some(entry) == after).map_or(0, |place| place + 1);
        set.rotate_left(played);
        set.retain(|entry| self.records(entry).finished_daily(day).is_none());
        set
    }

    /// Where a daily is played. `None` for one that cannot be opened yet.
    pub fn daily_address(&mut self, entry: &'static Entry, day: Day, today: Day) -> Option<String> {
        let date = if day == today { String::new() } else { format!("={day}") };
        (day <= today).then(|| format!("{}/?daily{date}", entry.id))
    }
}

/// Of a day's sheet, relative to the site's root.
pub fn sheet_address(day: Day, today: Day) -> String {
    if day == today { "daily/".to_owned() } else { format!("daily/?day={day}") }
}
