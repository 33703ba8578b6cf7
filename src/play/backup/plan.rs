//! What importing a backup would write, and writing all of it or none.

use super::item::{Item, Kind, Value};
use super::{Backup, Store};
use crate::play::records::Records;
use crate::play::{Entry, Origin, Refusal, Save, stored};

const FULL: &str = "The browser’s storage is full, so the backup was not imported.";

/// A game that is in progress here, and that the backup has in another state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub key: String,
    /// As `Sudoku, daily of 9 March 2026`.
    pub name: String,
    pub ours: Save,
    pub theirs: Save,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    writes: Vec<(String, String)>,
    pub clashes: Vec<Clash>,
}

impl Plan {
    pub fn new(backup: &Backup, store: &dyn Store) -> Plan {
        let mut plan = Plan::default();
        for item in &backup.items {
            let text = store.get(&item.key);
            let ours = text.as_ref().and_then(|text| item.kind.decode(text).ok());
            let Some(merged) = plan.merge(item, ours.clone(), backup, store) else { continue };
            if let (Some(unreadable), None) = (text, &ours) {
                plan.writes.push((free_aside_key(&item.key, store), unreadable));
            }
            if ours.as_ref() != Some(&merged) {
                plan.writes.push((item.key.clone(), merged.encode()));
            }
        }
        plan
    }

    /// Whether everything in the backup is here already.
    pub fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.clashes.is_empty()
    }

    /// `replace` holds the keys of the clashes that the player settled for the backup.
    pub fn apply(mut self, store: &mut dyn Store, replace: &[String]) -> Result<(), Refusal> {
        for clash in self.clashes.into_iter().filter(|clash| replace.contains(&clash.key)) {
            self.writes.push((clash.key, stored::encode(&clash.theirs)));
        }
        let mut undo: Vec<(String, Option<String>)> = Vec::new();
        for (key, text) in self.writes {
            let before = store.get(&key);
            if !store.set(&key, &text) {
                // In reverse, every step returns to a state that has fitted before.
                for (key, before) in undo.into_iter().rev() {
                    match before {
                        Some(text) => drop(store.set(&key, &text)),
                        None => store.remove(&key),
                    }
                }
                return Err(FULL.into());
            }
            undo.push((key, before));
        }
        Ok(())
    }

    /// The value that the key should have, or `None` to leave it as it is.
    fn merge(
        &mut self,
        item: &Item,
        ours: Option<Value>,
        backup: &Backup,
        store: &dyn Store,
    ) -> Option<Value> {
        let take = match (ours, &item.value) {
            // Brought back, it would later replace the result that it has reached since.
            (_, Value::Save(theirs))
                if item.kind == Kind::Game && has_gone_further(item.game?, theirs, store) =>
            {
                false
            }
            (Some(Value::Choices(mut ours)), Value::Choices(theirs)) => {
                theirs.values.iter().for_each(|(key, value)| ours.values.set(key, value));
                return Some(Value::Choices(ours));
            }
            (Some(Value::Records(mut ours)), Value::Records(theirs)) => {
                ours.merge(theirs);
                return Some(Value::Records(ours));
            }
            (Some(Value::Save(ours)), Value::Save(theirs)) => match item.kind {
                Kind::Game => self.takes_game(item, ours, theirs),
                Kind::BestReplay => is_better_run(item.game?, &ours, theirs, backup, store),
                _ => false,
            },
            _ => true,
        };
        take.then(|| item.value.clone())
    }

    fn takes_game(&mut self, item: &Item, ours: Save, theirs: &Save) -> bool {
        let is_own = Origin::read(&ours.origin) == Some(Origin::Own);
        if !theirs.is_begun()
            || (ours.id, &ours.moves, ours.ticks) == (theirs.id, &theirs.moves, theirs.ticks)
        {
            false
        } else if ours.is_in_progress() {
            // A finished game of the player's own is no reason to give up one that is going on.
            if !(is_own && theirs.over && ours.id != theirs.id) {
                let name = name_of_game(item.game.map_or("", |entry| entry.title), &ours);
                self.clashes.push(Clash { key: item.key.clone(), name, ours, theirs: theirs.clone() });
            }
            false
        } else {
            !ours.is_begun() || (is_own && !theirs.over && ours.id != theirs.id)
        }
    }
}

fn records_here(game: &Entry, store: &dyn Store) -> Records {
    store.get(&format!("records:{}", game.id)).and_then(|text| stored::decode(&text).ok()).unwrap_or_default()
}

fn has_gone_further(game: &Entry, save: &Save, store: &dyn Store) -> bool {
    !save.over && records_here(game, store).result(save.id).is_some_and(|played| played.ms > save.tally.ms)
}

fn is_better_run(game: &Entry, ours: &Save, theirs: &Save, backup: &Backup, store: &dyn Store) -> bool {
    let key = format!("records:{}", game.id);
    let mut records = records_here(game, store);
    if let Some(Item { value: Value::Records(more), .. }) = backup.items.iter().find(|item| item.key == key) {
        records.merge(more);
    }
    let top = records.top(&game.mode(&ours.options), false);
    ours.id != theirs.id && top.first().is_some_and(|best| best.id == theirs.id)
}

fn name_of_game(title: &str, save: &Save) -> String {
    match Origin::read(&save.origin) {
        Some(Origin::Daily(day)) => format!("{title}, daily of {}", day.in_words()),
        Some(Origin::Seeded) => format!("{title}, seed {}", save.seed),
        Some(Origin::Custom(_)) => format!("{title}, from a link"),
        _ => title.to_owned(),
    }
}

fn free_aside_key(key: &str, store: &dyn Store) -> String {
    let mut numbered = (1..).map(|number: u32| format!("aside:{key}:{number}"));
    numbered.find(|aside| store.get(aside).is_none()).unwrap_or_default()
}
