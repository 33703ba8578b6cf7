//! What is kept under which storage key. `docs/formats.md` lists them.

use crate::browser::{clock, storage};
use crate::games::catalog::GAMES;
use crate::play::arcade::Arcade;
use crate::play::records::{Records, Standing};
use crate::play::{Choices, Entry, Options, Origin, Outcome, Ranking, Save, Setup};

pub const SETTINGS: &str = "settings";
const DEVICE: &str = "device";
/// How many seeded, daily and pasted games are kept for each game.
const LINKED_SAVES: usize = 20;

pub fn preferences_key(entry: &Entry) -> String {
    format!("prefs:{}", entry.id)
}

pub fn records_key(entry: &Entry) -> String {
    format!("records:{}", entry.id)
}

pub fn replay_key(entry: &Entry, which: &str) -> String {
    format!("replay:{}:{which}", entry.id)
}

pub fn own_save_key(entry: &Entry) -> String {
    format!("save:{}", entry.id)
}

pub fn save_key(entry: &Entry, setup: &Setup) -> String {
    match setup.origin {
        Origin::Own => own_save_key(entry),
        _ => format!("save:{}:{}", entry.id, setup.query(entry)),
    }
}

pub fn choices(key: &str) -> Options {
    storage::load::<Choices>(key).unwrap_or_default().values
}

/// Changes one value and keeps the rest as stored, which another tab may have changed.
pub fn choose(key: &str, name: &str, value: &str) -> Options {
    let mut chosen = Choices { values: choices(key) };
    chosen.values.set(name, value);
    storage::save(key, &chosen);
    chosen.values
}

pub fn records(entry: &Entry) -> Records {
    storage::load(&records_key(entry)).unwrap_or_default()
}

pub fn arcade() -> Arcade {
    Arcade { games: GAMES.iter().map(|entry| (entry, records(entry))).collect() }
}

/// Reads, merges and writes in one step, so that two tabs never lose each other's results.
pub fn record(entry: &Entry, outcome: &Outcome, ranking: Ranking) -> Standing {
    let mut records = records(entry);
    let standing = records.add(outcome, ranking, device());
    storage::save(&records_key(entry), &records);
    standing
}

/// A random number that names this browser profile in the records. It never leaves it but in a backup.
pub fn device() -> u32 {
    choices(DEVICE).number("id").unwrap_or_else(|| {
        let id = clock::random_seed();
        choose(DEVICE, "id", &id.to_string());
        id
    })
}

/// Drops one linked game if there are too many: a finished one before any other, the oldest first.
pub fn make_room_for_linked_save(entry: &Entry) {
    let prefix = own_save_key(entry) + ":";
    let keys: Vec<String> = storage::keys().into_iter().filter(|key| key.starts_with(&prefix)).collect();
    if keys.len() >= LINKED_SAVES {
        let worth = |key: &&String| storage::load::<Save>(key).map(|save| (!save.over, save.minute));
        if let Some(key) = keys.iter().min_by_key(worth) {
            storage::remove(key);
        }
    }
}
