//! Whatever comes from storage, a file or a link is read without a panic, and what is accepted holds together.

mod mutate;
mod saves;

use std::collections::BTreeMap;

use freeplay::games::catalog::GAMES;
use freeplay::play::arcade::Arcade;
use freeplay::play::backup::{Backup, Plan, Store};
use freeplay::play::challenge::Challenge;
use freeplay::play::records::Records;
use freeplay::play::{Day, Link, Outcome, Ranking, Status, Wanted, stored};
use mutate::{fuzz, mutate};
use serde_json::Value;

const BACKUP: &str = include_str!("../fixtures/backup.json");
const RECORDS: &str = include_str!("../fixtures/records.json");
const TODAY: Day = Day(20_521);

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}

#[test]
fn backups() {
    let original = Backup::read(BACKUP.as_bytes(), GAMES).unwrap();
    fuzz("backups", 2000, |rng| {
        let mut file = mutate(BACKUP, rng).into_bytes();
        if rng.chance(1, 10) && !file.is_empty() {
            let place = rng.index(file.len().min(4));
            file[place] = *rng.pick(&[0, 0xfe, 0xff, 0xef]).unwrap();
        }
        let Ok(backup) = Backup::read(&file, GAMES) else { return false };
        let mut store = Memory::default();
        for backup in [&original, &backup] {
            let plan = Plan::new(backup, &store);
            let replace: Vec<String> = plan.clashes.iter().map(|clash| clash.key.clone()).collect();
            plan.apply(&mut store, &replace).unwrap();
        }
        assert!(Plan::new(&backup, &store).is_empty(), "a second import would change something");
        let exported = Backup::of(&store, GAMES, TODAY);
        assert_eq!(Backup::read(exported.write().as_bytes(), GAMES).unwrap().contents(), exported.contents());
        true
    });
}

/// With the check that `docs/formats.md` describes, so that damage gets past it to the reader.
fn sealed(numbers: &str) -> String {
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let check = numbers.bytes().fold(1, |check, byte| (check * 131 + usize::from(byte)) % 262_139);
    let digits = [check % 64, check / 64 % 64, check / 4096].map(|digit| &alphabet[digit..=digit]);
    numbers.to_owned() + &digits.concat()
}

#[test]
fn records() {
    let original: Records = stored::decode(RECORDS).unwrap();
    let fields: Value = serde_json::from_str(RECORDS).unwrap();
    fuzz("records", 2000, |rng| {
        let (mut fields, name) = (fields.clone(), *rng.pick(&["books", "books", "dailies", "days"]).unwrap());
        let packed = fields[name].as_str().unwrap();
        fields[name] = sealed(&mutate(&packed[..packed.len() - 3], rng)).into();
        let Ok(mut records) = stored::decode::<Records>(&fields.to_string()) else { return false };
        records.merge(&original);
        let (id, mode, status) = (rng.next_u32(), String::new(), Status::Won);
        let win =
            Outcome { id, mode, daily: None, day: TODAY, status, score: 1, count: 1, ms: 1, assisted: false };
        records.add(&win, Ranking::HighScore, 1);
        assert!(records.overall().won > 0 && records.daily_totals(TODAY).win_percent() <= 100);
        assert_eq!(
            stored::decode::<Records>(&stored::encode(&records)).unwrap().overall(),
            records.overall()
        );
        assert!(
            Arcade { games: vec![(&GAMES[0], records)] }.share_text(TODAY, TODAY).starts_with("Freeplay")
        );
        true
    });
}

#[test]
fn links() {
    fuzz("links", 20_000, |rng| {
        let entry = rng.pick(GAMES).unwrap();
        let custom = format!("{}=a%20b.1", entry.custom.unwrap_or("replay"));
        let mut query = rng.pick(&["seed=12345", "daily=2025-11-30", &custom]).unwrap().to_string();
        for spec in entry.options {
            query += &format!("&{}={}", spec.key, spec.default);
        }
        let link = Link::read(entry, &mutate(&(query + "&beat=won-95400-assisted"), rng), TODAY);
        let Wanted::Fixed(setup) = &link.wanted else { return false };
        assert_eq!(Link::read(entry, &setup.query(entry), TODAY).wanted, link.wanted);
        if let Some(challenge) = link.beat {
            assert_eq!(Challenge::read(&challenge.write()), Some(challenge));
            assert!(challenge.against(&challenge, (entry.ranking)(&setup.options)).0.is_eq());
        }
        true
    });
}

#[test]
fn the_fixtures_read_as_they_were_written() {
    let backup = Backup::read(BACKUP.as_bytes(), GAMES).unwrap();
    assert_eq!(
        backup.contents(),
        ["11 results in 3 games", "4 daily puzzles", "1 game in progress", "Settings"]
    );

    let records: Records = stored::decode(RECORDS).unwrap();
    let totals = records.totals("level=hard");
    assert_eq!((totals.played, totals.won, totals.streak, totals.best_streak), (100, 80, 4, 4));
    assert_eq!((records.best("level=hard"), records.daily_totals(TODAY).played), (Some(60_001), 10));
}
