//! The backup: everything that the arcade stores, checked and merged back in.

mod file;
mod reminder;

pub use file::{SIZE_LIMIT, TOO_LARGE};
pub use reminder::Play;

use super::key::Kind;
use super::merge::{Incoming, Writes};
use super::store::{Value, Worth};
use super::{Progress, Referee, Unreadable};
use crate::play::text::counted;
use crate::play::{Day, Entry, Refusal};

const FULL: &str = "The browser’s storage is full, so the backup was not imported.";
/// How many ticks are played to check a backup, with a character of moves counting as several. Saves
/// beyond that are checked when they are opened, and take the place of nothing.
const CHECKING_BUDGET: u64 = 3_000_000;

#[derive(Clone, Debug)]
pub struct Backup {
    pub exported: Option<Day>,
    /// In words, each save that does not play through its rules.
    pub left_out: Vec<String>,
    items: Vec<Incoming>,
}

impl Backup {
    /// The games whose rules `check` needs.
    pub fn games_with_saves(&self, games: &'static [Entry]) -> Vec<&'static Entry> {
        let has_save =
            |entry: &&Entry| self.items.iter().any(|it| it.key.kind.holds_a_save() && it.key.is_of(entry));
        games.iter().filter(has_save).collect()
    }

    /// Plays the saves through their rules, games before replays, and leaves out those that do not play.
    pub fn check(&mut self, referee_of: &dyn Fn(&Entry) -> Option<Referee>) -> Result<(), Refusal> {
        let mut budget = CHECKING_BUDGET;
        let (games, rest): (Vec<_>, Vec<_>) =
            self.items.drain(..).partition(|item| item.key.kind == Kind::Game);
        for mut item in games.into_iter().chain(rest) {
            if let (Value::Save(save), Some(entry)) = (&mut item.value, item.key.game)
                && let Some(referee) = referee_of(entry)
                && let Some(left) =
                    budget.checked_sub(u64::from(save.ticks) + 2 * save.moves.len() as u64 + 1000)
            {
                budget = left;
                match referee(entry, save) {
                    Ok(position) => save.learn_from(&position),
                    Err(Unreadable::Newer) => return Err(file::NEWER.into()),
                    Err(Unreadable::Damaged) => {
                        self.left_out.push(item.key.in_words());
                        continue;
                    }
                }
                item.is_sound = true;
            }
            self.items.push(item);
        }
        Ok(())
    }

    /// What it holds, a phrase for each kind of thing.
    pub fn contents(&self) -> Vec<String> {
        let (mut results, mut games, mut dailies, mut in_progress, mut replays) = (0, 0, 0, 0, 0);
        let (mut courses, mut received) = (0, 0);
        for item in &self.items {
            match &item.value {
                Value::Records(records) => {
                    results += u64::from(records.overall().played);
                    games += u64::from(!records.is_empty());
                    dailies += records.dailies().len() as u64;
                }
                Value::Months(_) => {}
                Value::Save(_) if item.key.kind.is_replay() => replays += 1,
                Value::Save(save) => in_progress += u64::from(save.is_in_progress()),
                Value::Choices(lines) if item.key.kind == Kind::Friends => {
                    received += lines.iter().count() as u64
                }
                Value::Choices(_) => courses += u64::from(item.key.kind == Kind::Lessons),
            }
        }
        let counts = [
            (results, "result", "results"),
            (dailies, "daily puzzle", "daily puzzles"),
            (in_progress, "game in progress", "games in progress"),
            (replays, "replay", "replays"),
            (courses, "course begun", "courses begun"),
            (received, "result from a friend", "results from friends"),
        ];
        let mut phrases: Vec<String> = counts
            .into_iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, one, many)| counted(count, one, many))
            .collect();
        if results > 0 && games > 1 {
            phrases[0].push_str(&format!(" in {games} games"));
        }
        let starred = self.items.iter().filter(|item| item.key.kind == Kind::Marks);
        phrases.extend(starred.map(|item| format!("The {}", item.key.in_words())));
        if self.items.iter().any(|item| item.key.kind == Kind::Choices) {
            phrases.push("Settings".to_owned());
        }
        phrases
    }
}

impl Progress {
    /// Everything that is stored or held, apart from what describes this browser.
    pub fn backup(&mut self, today: Day) -> Backup {
        self.refresh();
        self.merge_pending();
        let mut keys = self.store.keys();
        keys.retain(|key| key.kind != Kind::Local && !key.is_earlier);
        keys.sort_unstable_by(|one, other| one.name.cmp(&other.name));
        let items = keys
            .into_iter()
            .filter_map(|key| Some(Incoming { value: self.store.read(&key)?, key, is_sound: true }));
        Backup { exported: Some(today), left_out: Vec::new(), items: items.collect() }
    }

    /// Whether importing it would change anything.
    pub fn lacks_some_of(&mut self, backup: &Backup) -> bool {
        !self.merged(&backup.items).is_empty()
    }

    /// Writes all of it or none, except that what can be spared is left out if there is no room.
    pub fn import(&mut self, backup: &Backup) -> Result<(), Refusal> {
        self.refresh();
        self.merge_pending();
        let (writes, played) = (self.merged(&backup.items), Play::of(&self.arcade()));
        for (key, value) in &writes {
            if let Value::Records(records) = value
                && let Some(what) = records.excess()
            {
                return Err(
                    format!("With this backup, the {} would hold too many {what}.", key.in_words()).into()
                );
            }
        }
        let (spare, needed): (Writes, Writes) = writes.into_iter().partition(|(key, value)| match value {
            Value::Save(save) => Worth::of_save(key, save) < Worth::Needed,
            _ => key.kind == Kind::Friends,
        });
        if !self.store.atomically(&mut |store| needed.iter().all(|(key, value)| store.try_write(key, value)))
        {
            return Err(FULL.into());
        }
        for (key, value) in &spare {
            match value {
                // It can have ended a game that is in progress here, so it is worth as much as that.
                Value::Save(_) if self.store.head(key).is_some() => self.store.try_write(key, value),
                _ => self.store.atomically(&mut |store| store.put(key, value)),
            };
        }
        self.note_import(played);
        Ok(())
    }
}
