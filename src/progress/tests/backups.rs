//! Export and import.

use super::device::checked;
use super::{Device, TODAY, game};
use crate::games::catalog::GAMES;
use crate::progress::backup::{Backup, SIZE_LIMIT};
use crate::progress::records::numbers::Writer;
use crate::progress::{Mover, Storage};

const RELEASED: &str = include_str!("../../../tests/fixtures/backup.json");

fn phone() -> Device {
    let device = Device::new(1);
    device.page().set_setting("theme", "dark");
    device.open("2048/?seed=1").finish(false);
    device.open("hangman/").finish(true).new_game().advance(1, true);
    device.open("sudoku/?puzzle=%C3%A9%22%7D,:%C2%A0%F0%9F%98%80%5C").advance(2, true);
    device
}

fn restored(file: &[u8]) -> String {
    let device = Device::new(2);
    device.page().import(&checked(file).unwrap()).unwrap();
    device.export()
}

#[test]
fn an_empty_arcade_gets_back_everything_but_the_device_and_what_was_set_aside() {
    let source = phone();
    source.put("aside:settings:1", "{");
    let file = source.export();
    assert!(file.is_ascii() && !file.contains("aside") && !file.contains("device"));
    assert_eq!(restored(file.as_bytes()), file);
    let contents = checked(file.as_bytes()).unwrap().contents();
    assert_eq!(contents, ["2 results in 2 games", "2 games in progress", "4 replays", "Settings"]);
}

#[test]
fn the_fixtures_import_whole() {
    let first = ["11 results in 3 games", "4 daily puzzles", "1 game in progress", "Settings"];
    let second = include_str!("../../../tests/fixtures/backup-v2.json");
    assert_eq!(checked(restored(RELEASED.as_bytes()).as_bytes()).unwrap().contents(), first);
    assert_eq!(
        checked(restored(second.as_bytes()).as_bytes()).unwrap().contents(),
        ["4 results in 3 games", "1 daily puzzle", "3 games in progress", "6 replays", "Settings"]
    );
}

#[test]
fn a_file_that_went_through_an_editor_imports_the_same() {
    let text = phone().export();
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (case, file) in [
        ("BOM and CRLF", marked.clone().into_bytes()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 LE without a BOM", utf16(&text, u16::to_le_bytes)),
        ("UTF-16 BE without a BOM", utf16(&text, u16::to_be_bytes)),
        ("no-break spaces", text.replace(' ', "\u{a0}").into_bytes()),
        ("padded", format!("\n\t{text}\u{1a}\0").into_bytes()),
    ] {
        assert_eq!(restored(&file), text, "{case}");
    }
    let value: serde_json::Value = serde_json::from_str(RELEASED).unwrap();
    for file in [serde_json::to_vec_pretty(&value), serde_json::to_vec(&value)] {
        assert_eq!(restored(&file.unwrap()), restored(RELEASED.as_bytes()));
    }
}

#[test]
fn every_refusal_names_its_cause() {
    let text = phone().export();
    for (file, cause) in [
        (" \n".to_owned(), "empty"),
        ("name,score\nann,3".to_owned(), "not a Freeplay backup"),
        (r#"{"version": 1, "data": {}}"#.to_owned(), "not a Freeplay backup"),
        ("[".repeat(100_000), "not a Freeplay backup"),
        ("[1]".to_owned(), "not a Freeplay backup"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("2,", "2,,", 1), "line 3 cannot be read"),
        (text.replace("\"version\": 2", "\"version\": 3"), "newer version"),
        (text.replace("\"version\":2,\"rules", "\"version\":3,\"rules"), "newer version"),
        (text.replace("\"rules\":1", "\"rules\":9"), "newer version"),
        (text.replace("\"version\": 2,", ""), "no version number"),
        (text.replace("\"data\"", "\"date\""), "its data cannot be read"),
        (text.replace("results:2048", "results:chess"), "“results:chess” is not known"),
        (text.replace("\"books\":\"", "\"books\":\"A"), "the records of 2048 cannot be read"),
        (text.replace("\"seed\":0", "\"seed\":-7"), "the saved game of Sudoku cannot be read"),
        (text.replace("last:hangman", "last:2048"), "the replay of 2048 twice"),
        (text.clone() + &" ".repeat(SIZE_LIMIT), "16 MB"),
    ] {
        let refusal = checked(file.as_bytes()).unwrap_err();
        assert!(refusal.0.contains(cause), "“{refusal}” should say “{cause}”");
    }
}

#[test]
fn records_that_play_cannot_make_are_refused_unmerged() {
    let mut books = Writer::default();
    books.numbers(&[500]);
    for device in 0..500 {
        books.numbers(&[device, device, 1, 200]);
        (0..200).for_each(|mode| books.numbers(&[[mode, 0, 0, 0, 1].as_slice(), &[0; 14]].concat()));
        books.numbers(&[0, 0]);
    }
    let modes: Vec<String> = (0..200).map(|mode| format!("edges={mode}")).collect();
    let records = serde_json::json!({"version": 1, "modes": modes, "books": books.finish(), "dailies": "BAA", "days": "BAA"});
    let file =
        serde_json::json!({"format": "freeplay-backup", "version": 1, "data": {"records:snake": records}});
    let refusal = Backup::read(&file.to_string(), GAMES).unwrap_err();
    assert!(refusal.0.contains("the records of Snake hold more devices than play can make"), "{refusal}");
}

#[test]
fn games_join_and_only_one_that_is_further_on_takes_anothers_place() {
    type Play = fn(&mut super::Tab);
    let (nothing, on, astray): (Play, Play, Play) = (
        |_| (),
        |tab| _ = tab.advance(4, true),
        |tab| _ = tab.play_as(Mover::Player, "U") || tab.play_as(Mover::Player, "D"),
    );
    let (ended, another): (Play, Play) =
        (|tab| _ = tab.finish(false), |tab| _ = tab.choose("size", "5").advance(1, true));
    for (case, here, there, lengths, front) in [
        ("the same", nothing, nothing, vec![6], 6),
        ("further there", nothing, on, vec![10], 10),
        ("further here", on, nothing, vec![10], 10),
        ("parted ways", astray, on, vec![7, 10], 7),
        ("finished there", nothing, ended, vec![], 0),
        ("finished here", ended, nothing, vec![], 0),
        ("another game there", nothing, another, vec![1, 6], 6),
    ] {
        let (ours, theirs) = (Device::new(3), Device::new(4));
        ours.open("2048/").advance(6, true);
        theirs.import(&ours.export()).unwrap();
        here(&mut ours.open("2048/"));
        there(&mut theirs.open("2048/"));
        ours.import(&theirs.export()).unwrap();
        assert!(!ours.page().lacks_some_of(&checked(theirs.export().as_bytes()).unwrap()), "{case}");
        assert_eq!(ours.open("2048/").save().notes.length, front, "{case}");
        let open = |it: crate::progress::Unfinished| ours.open(&it.address).save().notes.length;
        let mut found: Vec<u32> = ours.page().unfinished().into_iter().map(open).collect();
        found.sort();
        assert_eq!(found, lengths, "{case}");
    }
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_has_since_ended() {
    let device = Device::new(5);
    let mut tab = device.open("hangman/");
    tab.advance(1, true);
    let file = device.export();
    tab.finish(true).new_game();
    device.import(&file).unwrap();
    assert_eq!(device.unfinished(), [""; 0]);
}

#[test]
fn a_game_with_damaged_moves_is_left_out_and_the_good_one_stays() {
    let device = Device::new(6);
    let moves = device.open("2048/").advance(6, true).save().moves.clone();
    let file = device.export().replace(&moves, &format!("{moves} K Q"));
    assert_eq!(checked(file.as_bytes()).unwrap().left_out, ["saved game of 2048"]);
    // One that there was no time to check takes the place of nothing.
    device.page().import(&Backup::read(&file, GAMES).unwrap()).unwrap();
    device.import(&file).unwrap();
    assert_eq!(device.open("2048/").save().moves, moves);
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside_and_not_overwritten() {
    let device = Device::with(&[("results:2048", "{\"version\":9}"), ("aside:results:2048:1", "older")]);
    device.import(&phone().export()).unwrap();
    assert_eq!(device.records("2048"), phone().records("2048"));
    assert_eq!(device.get("aside:results:2048:1").as_deref(), Some("older"));
    assert_eq!(device.get("aside:results:2048:2").as_deref(), Some("{\"version\":9}"));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_one_that_just_fits_leaves_out_only_replays() {
    let (backup, mut outcomes) = (checked(phone().export().as_bytes()).unwrap(), [0; 2]);
    for room in (0..4000).step_by(37) {
        let device = Device::new(7);
        device.open("2048/").advance(12, true).pause();
        let before = device.contents();
        device.quota.set(device.used() + room);
        match device.page().import(&backup) {
            Ok(()) => {
                assert_eq!((device.unfinished().len(), device.records("2048").overall().played), (3, 2))
            }
            Err(refusal) => assert!(refusal.0.contains("storage is full") && device.contents() == before),
        }
        outcomes[usize::from(device.contents() == before)] += 1;
    }
    assert!(outcomes[0] > 0 && outcomes[1] > 0);
}

#[test]
fn what_full_storage_exports_imports_into_as_much_room() {
    const QUOTA: usize = 5 * 1024 * 1024;
    let (device, empty) = (Device::new(8), Device::new(9));
    let run = include_str!("../../../tests/fixtures/saves/snake.json").replace("\"own\"", "\"seed\"");
    for seed in 0..10 {
        let run = run.replace("\"id\":1", &format!("\"id\":{seed}"));
        device
            .put(&format!("save:snake:seed={seed}"), &run.replace("0:D ", &"0:D ".repeat(QUOTA / 40 - 700)));
    }
    [&device, &empty].iter().for_each(|device| device.quota.set(QUOTA));
    let file = device.page().backup(TODAY).write();
    let as_utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    empty.page().import(&checked(&as_utf16).unwrap()).unwrap();
    assert_eq!(empty.page().games(game("snake")).len(), 10);
}

#[test]
fn a_backup_from_before_a_hint_does_not_take_the_help_back() {
    let device = Device::new(31);
    let mut tab = device.open("hangman/");
    let attempt = tab.advance(1, true).save().notes.attempt;
    let file = device.export();
    tab.hint();
    device.page().discard(tab.entry, attempt);
    device.import(&file).unwrap();
    let back = device.open("hangman/");
    assert_eq!((back.save().notes.attempt, back.save().is_assisted()), (attempt, true));
}
