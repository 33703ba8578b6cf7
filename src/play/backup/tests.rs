use std::collections::BTreeMap;

use super::*;
use crate::play::records::Records;
use crate::play::{Day, Entry, Outcome, Ranking, Save, Status, stored};

const TODAY: Day = Day(20_521);
const GAMES: &[Entry] = &[
    Entry { id: "snake", title: "Snake", ..Entry::PLAIN },
    Entry { id: "sudoku", title: "Sudoku", ..Entry::PLAIN },
];

#[derive(Clone, Debug, Default, PartialEq)]
struct Memory {
    values: BTreeMap<String, String>,
    room: Option<usize>,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.values.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let others = self.values.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        let fits = self.room.is_none_or(|room| others.sum::<usize>() + text.len() <= room);
        if fits {
            self.values.insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.values.remove(key);
    }
}

fn memory(values: &[(&str, &str)]) -> Memory {
    Memory { values: values.iter().map(|&(key, text)| (key.into(), text.into())).collect(), room: None }
}

fn save(id: u32, origin: &str, moves: &str, over: bool) -> String {
    stored::encode(&Save {
        rules: 1,
        id,
        origin: origin.into(),
        moves: moves.into(),
        over,
        ..Save::default()
    })
}

/// Each game's id is its score.
fn scores(device: u32, scores: &[u32]) -> String {
    let mut records = Records::default();
    for &score in scores {
        let (id, mode, status) = (score, String::new(), Status::Lost);
        let outcome =
            Outcome { id, mode, daily: None, day: TODAY, status, score, count: 0, ms: 9, assisted: false };
        records.add(&outcome, Ranking::HighScore, device);
    }
    stored::encode(&records)
}

fn phone() -> Memory {
    memory(&[
        ("settings", r#"{"version":1,"values":{"theme":"dark"}}"#),
        ("records:snake", &scores(1, &[500, 30])),
        ("replay:snake:best", &save(500, "own", "1:U", true)),
        ("replay:snake:last", &save(30, "own", "1:D", true)),
        ("save:sudoku", &save(7, "own", "a b", false)),
        ("save:sudoku:custom=é\"},:", &save(8, "custom=é 😀\\", "c", false)),
    ])
}

fn export(store: &Memory) -> String {
    Backup::of(store, GAMES, TODAY).write()
}

fn plan(file: &[u8], store: &Memory) -> Plan {
    Plan::new(&Backup::read(file, GAMES).unwrap(), store)
}

fn imported(file: &[u8], mut store: Memory) -> Memory {
    plan(file, &store).apply(&mut store, &[]).unwrap();
    store
}

#[test]
fn an_empty_arcade_gets_back_everything_but_the_device_and_what_was_set_aside() {
    let mut source = phone();
    source.set("device", "1");
    source.set("aside:settings", "{");
    assert_eq!(imported(export(&source).as_bytes(), Memory::default()), phone());
    assert_eq!(
        Backup::of(&source, GAMES, TODAY).contents(),
        ["2 results", "2 games in progress", "2 replays", "Settings"]
    );
}

#[test]
fn a_file_that_went_through_an_editor_imports_the_same() {
    let text = export(&phone());
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (case, file) in [
        ("BOM and CRLF", marked.clone().into_bytes()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 LE without a BOM", utf16(&text, u16::to_le_bytes)),
        ("UTF-16 BE without a BOM", utf16(&text, u16::to_be_bytes)),
        ("sorted and re-indented", serde_json::to_vec_pretty(&value).unwrap()),
        ("on one line", serde_json::to_vec(&value).unwrap()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into_bytes()),
        ("padded", format!("\n\t{text}\u{1a}\0").into_bytes()),
    ] {
        assert_eq!(imported(&file, Memory::default()), phone(), "{case}");
    }
}

#[test]
fn every_refusal_names_its_cause() {
    let text = export(&phone());
    for (file, cause) in [
        (" \n".to_owned(), "empty"),
        ("name,score\nann,3".to_owned(), "not a Freeplay backup"),
        (r#"{"version": 1, "data": {}}"#.to_owned(), "not a Freeplay backup"),
        ("[".repeat(100_000), "not a Freeplay backup"),
        ("[1]".to_owned(), "not a Freeplay backup"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("1,", "1,,", 1), "line 3 is not valid JSON"),
        (text.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (text.replace("\"version\":1,\"rules", "\"version\":2,\"rules"), "newer version"),
        (text.replace("\"version\": 1,", ""), "no version number"),
        (text.replace("\"data\"", "\"date\""), "its data cannot be read"),
        (text.replace("records:snake", "records:chess"), "“records:chess” is not known"),
        (text.replace("\"books\":\"", "\"books\":\"A"), "the records of Snake cannot be read"),
        (text.replace("\"id\":7", "\"id\":-7"), "the saved game of Sudoku cannot be read"),
        (text.replace("snake:last", "snake:best"), "the replay of Snake twice"),
        (text.clone() + &" ".repeat(SIZE_LIMIT), "5 MB"),
    ] {
        let refusal = Backup::read(file.as_bytes(), GAMES).unwrap_err();
        assert!(refusal.0.contains(cause), "“{refusal}” should say “{cause}”");
    }
}

#[test]
fn the_better_record_and_its_replay_win_and_a_second_import_changes_nothing() {
    let file = export(&phone());
    for (our_best, best) in [(100, 500), (900, 900)] {
        let run = save(our_best, "own", "1:L", true);
        let laptop = memory(&[
            ("settings", r#"{"version":1,"values":{"theme":"light","sound":"off"}}"#),
            ("records:snake", &scores(2, &[our_best])),
            ("replay:snake:best", &run),
            ("replay:snake:last", &run),
        ]);
        let merged = imported(file.as_bytes(), laptop);
        let records: Records = stored::decode(&merged.values["records:snake"]).unwrap();
        assert_eq!((records.best(""), records.totals("").played), (Some(best), 3));
        assert_eq!(stored::decode::<Save>(&merged.values["replay:snake:best"]).unwrap().id, best);
        assert_eq!(merged.values["replay:snake:last"], run);
        assert_eq!(merged.values["settings"], r#"{"version":1,"values":{"theme":"dark","sound":"off"}}"#);
        assert!(plan(file.as_bytes(), &merged).is_empty());
    }
}

#[test]
fn a_game_in_progress_is_replaced_only_when_asked() {
    let daily = "daily=2026-03-09";
    for (case, ours, theirs, unasked, asked) in [
        ("two games", save(1, "own", "a", false), save(2, "own", "b", false), false, true),
        ("one game, further on", save(1, "own", "a", false), save(1, "own", "a b", false), false, true),
        ("not begun here", save(1, "own", "", false), save(2, "own", "b", false), true, true),
        ("another finished here", save(1, "own", "a", true), save(2, "own", "b", false), true, true),
        ("finished since", save(1, "own", "a b", true), save(1, "own", "a", false), false, false),
        ("another finished there", save(1, "own", "a", false), save(2, "own", "b", true), false, false),
        ("not begun there", save(1, "own", "a", false), save(2, "own", "", false), false, false),
        ("a daily finished here", save(1, daily, "a", true), save(2, daily, "b", false), false, false),
        ("a daily finished there", save(1, daily, "a", false), save(2, daily, "b", true), false, true),
    ] {
        let file = export(&memory(&[("save:sudoku", &theirs)]));
        for (replace, replaced) in [(vec![], unasked), (vec!["save:sudoku".to_owned()], asked)] {
            let mut store = memory(&[("save:sudoku", &ours)]);
            plan(file.as_bytes(), &store).apply(&mut store, &replace).unwrap();
            assert_eq!(&store.values["save:sudoku"], if replaced { &theirs } else { &ours }, "{case}");
        }
    }
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_has_since_ended() {
    let file = export(&memory(&[("save:snake", &save(500, "own", "1:U", false))]));
    assert!(plan(file.as_bytes(), &memory(&[("records:snake", &scores(1, &[500]))])).is_empty());
    assert!(!plan(file.as_bytes(), &memory(&[("records:snake", &scores(1, &[30]))])).is_empty());
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside_and_not_overwritten() {
    let broken = memory(&[("records:snake", "{\"version\":9}"), ("aside:records:snake:1", "older")]);
    let merged = imported(export(&phone()).as_bytes(), broken);
    assert_eq!(merged.values["records:snake"], phone().values["records:snake"]);
    assert_eq!(merged.values["aside:records:snake:1"], "older");
    assert_eq!(merged.values["aside:records:snake:2"], "{\"version\":9}");
}

#[test]
fn storage_that_fills_up_at_any_point_is_left_as_it_was() {
    let file = export(&phone());
    let laptop =
        memory(&[("records:snake", &scores(2, &[100])), ("save:sudoku", &save(1, "own", "", false))]);
    let size = |store: &Memory| store.values.values().map(String::len).sum::<usize>();
    for room in size(&laptop)..size(&imported(file.as_bytes(), laptop.clone())) {
        let mut store = Memory { room: Some(room), ..laptop.clone() };
        let refusal = plan(file.as_bytes(), &store).apply(&mut store, &[]).unwrap_err();
        assert!(refusal.0.contains("storage is full"));
        assert_eq!(store.values, laptop.values);
    }
}

#[test]
fn an_export_leaves_out_a_replay_rather_than_grow_too_large_to_import() {
    let mut source = phone();
    source.set("replay:snake:last", &save(30, "own", &"1:U ".repeat(SIZE_LIMIT / 4), true));
    let restored = imported(export(&source).as_bytes(), Memory::default());
    source.remove("replay:snake:last");
    assert_eq!(restored, source);
}
