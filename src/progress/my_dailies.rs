//! The dailies that the player means to finish each day, and how far a day's are.

use super::Progress;
use super::key::Key;
use crate::play::{Day, Entry};

/// In the settings.
const CHOSEN: &str = "dailies";
/// Among the device's own choices: the latest days whose finished set has been celebrated.
const CELEBRATED: &str = "celebrated";
const CELEBRATIONS_KEPT: usize = 16;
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

    /// Adds a game to the set, or takes it out unless it is the last.
    pub fn toggle_my_daily(&mut self, entry: &'static Entry) {
        let set = self.my_dailies();
        let toggled = self.store.games.iter().filter(|game| set.contains(game) != (*game == entry));
        let ids = Vec::from_iter(toggled.map(|game| game.id));
        if !ids.is_empty() {
            self.set_setting(CHOSEN, &ids.join(" "));
        }
    }

    /// The set's unfinished dailies in the order of play: those that follow `after`, and then the rest.
    pub fn dailies_left(&mut self, day: Day, after: Option<&Entry>) -> Vec<&'static Entry> {
        let mut set = self.my_dailies();
        let played = set.iter().position(|&entry| Some(entry) == after).map_or(0, |place| place + 1);
        set.rotate_left(played);
        set.retain(|entry| self.records(entry).finished_daily(day).is_none());
        set
    }

    /// True once for a day whose set is done. Looking back at a day that was finished earlier is no occasion.
    pub fn take_celebration(&mut self, day: Day, today: Day) -> bool {
        let is_fresh = day == today
            || self.my_dailies().into_iter().any(|entry| {
                let records = self.records(entry);
                records.daily(day).is_some_and(|daily| daily.late) && records.days().contains(&today)
            });
        let (date, local) = (day.to_string(), self.store.choices(&Key::device()));
        let mut dates = Vec::from_iter(local.get(CELEBRATED).split_whitespace().take(CELEBRATIONS_KEPT - 1));
        let is_due = is_fresh && !dates.contains(&date.as_str()) && self.dailies_left(day, None).is_empty();
        if is_due {
            dates.insert(0, &date);
            self.choose(&Key::device(), CELEBRATED, &dates.join(" "));
        }
        is_due
    }
}

/// Of a day's sheet, relative to the site's root.
pub fn sheet_address(day: Day, today: Day) -> String {
    if day == today { "daily/".to_owned() } else { format!("daily/?day={day}") }
}
