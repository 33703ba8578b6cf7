//! What version 1 stored, and a page that still runs it.

use std::collections::BTreeMap;

use super::{Device, TODAY, game};
use crate::games::catalog::GAMES;
use crate::play::{Options, Replay};
use crate::progress::{Save, Storage};

/// The storage of release b994358 after some play, and after each of three more steps in its open tab.
fn released(step: usize) -> BTreeMap<String, String> {
    let steps: Vec<BTreeMap<String, String>> =
        serde_json::from_str(include_str!("../../../tests/fixtures/storage-v1.json")).unwrap();
    steps[step].clone()
}

/// The old tab writes what differs from the step before.
fn old_tab_goes_on(device: &Device, step: usize) {
    let before = released(step - 1);
    for (name, text) in released(step).iter().filter(|&(name, text)| before.get(name) != Some(text)) {
        device.put(name, text);
    }
}

fn upgraded() -> Device {
    let device = Device::new(1);
    device.disk.replace(released(0));
    device
}

#[test]
fn a_save_that_is_older_than_an_option_has_its_default() {
    let device = Device::with(&[("save:snake", include_str!("../../../tests/fixtures/saves/snake.json"))]);
    assert_eq!(device.open("snake/?mode=standard").save().ticks, 150);
    assert_eq!(device.open("snake/?mode=maze").setup().options.get("mode"), "maze");
}

#[test]
fn every_games_fixture_opens_whole() {
    for entry in GAMES {
        let path = format!("{}/tests/fixtures/saves/{}.json", env!("CARGO_MANIFEST_DIR"), entry.id);
        let text = std::fs::read_to_string(path).unwrap();
        let (old, device) =
            (Save::decode(&text).unwrap(), Device::with(&[(&format!("save:{}", entry.id), &text)]));
        let mut page = device.page();
        let attempt = page.games(entry)[0].notes.attempt;
        let save = page.bring_to_front(entry, attempt, device.now()).unwrap();
        let position = super::rules::referee_of(entry)(entry, &save).unwrap();
        assert_eq!(
            (position.moves, position.ticks, save.tally),
            (old.moves, old.ticks, old.tally),
            "{}",
            entry.id
        );
    }
}

#[test]
fn records_games_replays_and_choices_are_all_there_even_if_storage_is_full() {
    for is_full in [false, true] {
        let device = upgraded();
        if is_full {
            device.fill();
        }
        let mut page = device.page();
        assert_eq!(page.unfinished().iter().map(|it| it.entry.id).collect::<Vec<_>>().len(), 3);
        assert_eq!(page.records(game("2048")).totals("size=4").played, 2);
        assert_eq!(page.records(game("hangman")).totals("").best_streak, 1);
        assert_eq!(page.settings().get("sound"), "off");
        if !is_full {
            let best = page.replay(game("2048"), &Replay::Best(Options::default()));
            assert_eq!(best.map(|save| save.score), page.records(game("2048")).best("size=4"));
            assert!(released(0).iter().all(|(name, text)| device.get(name).as_ref() == Some(text)));
        }
    }
}

#[test]
fn an_old_tab_that_plays_on_is_followed_and_takes_no_result_back() {
    let device = upgraded();
    let mut tab = device.open("2048/");
    old_tab_goes_on(&device, 1);
    assert!(tab.hear());
    assert_eq!(tab.save().moves, Save::decode(&released(1)["save:2048"]).unwrap().moves);

    old_tab_goes_on(&device, 2);
    let finished = device.records("2048");
    assert_eq!(finished.top("size=4", false).len(), 2);
    // It undoes the last move and starts a new game, which in its own records replaces the result.
    old_tab_goes_on(&device, 3);
    assert_eq!(device.records("2048").top("size=4", false), finished.top("size=4", false));
    assert_eq!(device.records("2048").totals("size=4").played, 2);
}

#[test]
fn an_old_tab_cannot_write_over_play_in_a_new_one() {
    let device = upgraded();
    let moves = device.open("2048/").play("U").advance(40, true).pause().save().moves.clone();
    old_tab_goes_on(&device, 1);
    assert_eq!(device.open("2048/").save().moves, moves);
    assert_eq!(device.unfinished().iter().filter(|line| line.starts_with("2048: 4×4")).count(), 2);
    let known_to_it = |name: &&String| ["save:", "records:", "replay:"].iter().any(|it| name.starts_with(it));
    assert!(
        device
            .names()
            .iter()
            .filter(known_to_it)
            .all(|name| device.get(name).as_ref() == released(1).get(name))
    );
}

#[test]
fn a_discarded_game_is_not_adopted_again() {
    let device = upgraded();
    for it in device.page().unfinished() {
        device.page().discard(it.entry, it.attempt);
    }
    assert_eq!(device.unfinished(), [""; 0]);
}

#[test]
fn storage_that_old_runs_have_filled_takes_a_wordle() {
    let device = Device::new(2);
    let run = include_str!("../../../tests/fixtures/saves/snake.json").replace("false", "true");
    for seed in 0..20 {
        let run = run.replace("\"own\"", "\"seed\"").replace("\"id\":1", &format!("\"id\":{seed}"));
        device.put(&format!("save:snake:seed={seed}"), &run.replace("0:D", &"0:D ".repeat(30_000)));
    }
    device.fill();
    device.open("wordle/").finish(true);
    assert!(device.records("wordle").finished_daily(TODAY).is_some());
}

#[test]
fn the_records_fixture_reads_as_it_was_written() {
    let records = Device::with(&[("records:sudoku", include_str!("../../../tests/fixtures/records.json"))])
        .records("sudoku");
    let totals = records.totals("level=hard");
    assert_eq!((totals.played, totals.won, totals.streak, totals.best_streak), (100, 80, 4, 4));
    assert_eq!((records.best("level=hard"), records.daily_totals(TODAY).played), (Some(60_001), 10));
}

#[test]
fn storage_of_version_2_reads_as_it_was_written() {
    let device = Device::new(3);
    device
        .disk
        .replace(serde_json::from_str(include_str!("../../../tests/fixtures/storage-v2.json")).unwrap());
    assert_eq!(device.unfinished().len(), 4);
    assert!(device.open("snake/").position().moves.len() > 16_384);
    assert_eq!(device.records("hangman").totals("").won, 1);
    assert_eq!(device.names_under("aside:"), [""; 0]);
}

#[test]
fn games_under_second_rules_read_as_they_were_written() {
    let device = Device::new(3);
    device
        .disk
        .replace(serde_json::from_str(include_str!("../../../tests/fixtures/storage-rules-2.json")).unwrap());
    let play = |id| {
        let save =
            Save::decode(&device.get(&device.names_under(&format!("game:{id}:"))[0]).unwrap()).unwrap();
        let position = super::rules::referee_of(game(id))(game(id), &save).unwrap();
        assert_eq!((save.rules, &position.moves, position.score), (2, &save.moves, save.score), "{id}");
        save
    };
    let [_, _, pasted] = ["tetris", "solitaire", "sudoku"].map(play);
    assert_eq!((pasted.deal.split('~').count(), pasted.seconds().len()), (3, 2));
    assert_eq!(device.unfinished().len(), 3);
}

#[test]
fn a_best_that_version_1_wrote_over_comes_back_from_its_replay() {
    let device = Device::new(4);
    device.disk.replace(released(3));
    let run = released(2)["replay:2048:last"].clone();
    device.put("replay:2048:best", &run);
    let score = Save::decode(&run).unwrap().score;
    assert!(device.records("2048").top("size=4", false).iter().any(|ranked| ranked.value == score));
}
