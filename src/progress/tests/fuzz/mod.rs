//! Whatever comes from storage, a file or a link is read without a panic, and what is accepted holds together.

mod day_links;
mod mutate;
mod saves;
mod sent;

use mutate::{fuzz, mutate};
use serde_json::Value;

use super::device::checked;
use super::{Device, TODAY};
use crate::games::catalog::GAMES;
use crate::play::challenge::Challenge;
use crate::play::{Link, Outcome, Ranking, Status, Wanted};
use crate::progress::arcade::Arcade;
use crate::progress::records::Records;
use crate::progress::records::months::Months;
use crate::progress::testing::report;

const BACKUPS: [&str; 3] = [
    include_str!("../../../../tests/fixtures/backup-friends.json"),
    include_str!("../../../../tests/fixtures/backup.json"),
    include_str!("../../../../tests/fixtures/backup-v2.json"),
];
const MEASURED: &str = include_str!("../../../../tests/fixtures/backup-measures.json");
const WITH_MONTHS: &str = include_str!("../../../../tests/fixtures/backup-months.json");
const RECORDS: &str = include_str!("../../../../tests/fixtures/records.json");

#[test]
fn backups() {
    fuzz("backups", 2000, |rng| {
        let original = *rng.pick(&BACKUPS).unwrap();
        let mut file = mutate(original, rng).into_bytes();
        if rng.chance(1, 10) && !file.is_empty() {
            let place = rng.index(file.len().min(4));
            file[place] = *rng.pick(&[0, 0xfe, 0xff, 0xef]).unwrap();
        }
        let Ok(backup) = checked(&file) else { return false };
        let device = Device::new(1);
        device.import(original).unwrap();
        device.page().import(&backup).unwrap();
        assert!(!device.page().lacks_some_of(&backup), "a second import would change something");
        assert_eq!(
            checked(device.export().as_bytes()).unwrap().contents(),
            device.page().backup(TODAY).contents()
        );
        assert!(device.unfinished().len() <= 10);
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
    let original = Records::decode(RECORDS).unwrap();
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let versions =
        [json(RECORDS), json(&original.encode()), json(MEASURED)["data"]["results:minesweeper"].take()];
    fuzz("records", 2000, |rng| {
        let mut fields = rng.pick(&versions).unwrap().clone();
        let name = *rng.pick(&["books", "books", "tops", "dailies", "days", "measured"]).unwrap();
        let Some(packed) = fields[name].as_str() else { return false };
        fields[name] = sealed(&mutate(&packed[..packed.len() - 3], rng)).into();
        let Ok(mut records) = Records::decode(&fields.to_string()) else { return false };
        records.merge(&original);
        let (id, mode, status) = (rng.next_u32(), String::new(), Status::Won);
        let win =
            Outcome { id, mode, daily: None, day: TODAY, status, score: 1, count: 1, ms: 1, assisted: false };
        records.add(&report(&win, Ranking::HighScore), 1);
        assert!(records.overall().won > 0 && records.daily_totals(TODAY).win_percent() <= 100);
        assert_eq!(Records::decode(&records.encode()).unwrap().overall(), records.overall());
        assert!(
            Arcade { games: vec![(&GAMES[0], records)] }
                .share_text(&[], TODAY, TODAY)
                .starts_with("Freeplay")
        );
        true
    });
}

#[test]
fn months() {
    let data = serde_json::from_str::<Value>(WITH_MONTHS).unwrap()["data"].take();
    let records = Records::decode(&data["results:sudoku"].to_string()).unwrap();
    fuzz("months", 500, |rng| {
        let mut fields = data["months:sudoku"].clone();
        let packed = fields["numbers"].as_str().unwrap();
        fields["numbers"] = sealed(&mutate(&packed[..packed.len() - 3], rng)).into();
        let Ok(mut months) = Months::decode(&fields.to_string()) else { return false };
        months.catch_up(&records);
        assert_eq!(Months::decode(&months.encode()).as_ref(), Ok(&months));
        for mode in months.headway(super::game("sudoku"), &records, TODAY) {
            assert!(
                !mode.headline().0.is_empty() && !mode.comparison().is_empty() && mode.verdict().is_some()
            );
        }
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
