//! Tabs follow each other, whether or not word of the other has reached them.

use super::{Device, game};
use crate::play::Status;
use crate::progress::Mover;
use crate::progress::key::Key;

#[test]
fn a_stale_tab_is_at_the_other_tabs_move_before_it_takes_a_key() {
    let device = Device::new(1);
    let mut stale = device.open("2048/?size=6");
    stale.advance(4, true);
    let moves = device.open("2048/").advance(150, true).pause().save().moves.clone();
    assert!(!stale.play_as(Mover::Player, "L"));
    assert_eq!((stale.position().length, &stale.save().moves), (154, &moves));
    stale.advance(1, true).pause();
    assert_eq!(device.unfinished(), ["2048: 6×6: 155 moves"]);
}

#[test]
fn a_stale_tab_writes_over_nothing_when_it_closes() {
    let device = Device::new(2);
    let mut stale = device.open("2048/");
    stale.advance(4, true);
    device.open("2048/").advance(20, true);
    let before = device.contents();
    stale.think(10_000).pause();
    assert_eq!(device.contents(), before);
}

#[test]
fn a_daily_that_another_tab_solved_shows_solved() {
    for moves_here in [0, 1] {
        let device = Device::new(3);
        let mut old = device.open("wordle/");
        old.advance(moves_here, false).think(5000);
        device.open("wordle/").finish(true);
        assert!(!old.play_as(Mover::Player, "JUMPS"));
        assert_eq!(old.card().outcome.status, Status::Won);
        assert_eq!(old.reload().card().standing_daily, None);
    }
}

#[test]
fn a_tab_that_hears_of_a_dailys_result_first_waits_for_its_board() {
    for (address, moves_before, moves_between) in [
        ("hangman/?daily", 0, 0),
        ("hangman/?daily", 2, 0),
        ("hangman/?daily", 0, 1),
        ("sudoku/?daily", 2, 1),
    ] {
        let device = Device::new(3);
        let mut old = device.open(address);
        let attempt = old.advance(moves_before, true).save().notes.attempt;
        // The other tab's writes are made on a copy, and arrive one by one.
        let copy = Device::new(4);
        copy.disk.replace(device.contents());
        copy.wait(60_000);
        let ended = copy.open(address).finish(true).save().clone();
        let (results, boards): (Vec<_>, Vec<_>) =
            (copy.contents().into_iter()).partition(|(name, _)| *name == Key::records(old.entry).name);
        device.wait(600_000);

        results.iter().for_each(|(name, text)| device.put(name, text));
        assert!(!old.hear() && old.sitting.is_another_try(), "{address}");
        assert_eq!(old.advance(moves_between, true).save().notes.attempt, attempt);
        boards.iter().for_each(|(name, text)| device.put(name, text));
        assert!(old.hear() && !old.sitting.is_another_try(), "{address}");
        assert_eq!((old.card().outcome.status, &old.save().moves), (Status::Won, &ended.moves));
    }
}

#[test]
fn playing_again_keeps_another_tabs_paused_run() {
    for address in ["snake/", "snake/?seed=1"] {
        let device = Device::new(4);
        let mut ended = device.open(address);
        ended.finish(false);
        let ticks = device.open(address).run("U", 500).pause().save().ticks;
        assert!(!ended.hear());
        if address.contains("seed") {
            ended.restart()
        } else {
            ended.new_game()
        };
        assert!(!ended.hear());
        assert_eq!(device.open(address).position().ticks, ticks, "{address}");
    }
}

#[test]
fn a_run_that_two_tabs_play_on_at_once_becomes_two() {
    let device = Device::new(5);
    let mut one = device.open("snake/?edges=wrap");
    one.run("", 1000).pause();
    let mut other = device.open("snake/");
    one.run("U", 4000).pause();
    other.run("D", 9000).pause();
    assert_eq!(device.unfinished(), ["snake: Wrap-around: 0:10", "snake: Wrap-around: 0:05"]);
}

#[test]
fn a_late_write_of_an_earlier_position_does_not_take_a_move_back() {
    let device = Device::new(6);
    let mut tab = device.open("2048/");
    tab.advance(4, true);
    let mut late = tab.save().clone();
    late.notes.touched = tab.advance(1, true).save().notes.touched + 5;
    device.put(&tab.sitting.key().name, &crate::progress::format::encode(&late));
    assert!(!tab.hear());
    assert_eq!(tab.advance(1, true).reload().position().length, 6);
}

#[test]
fn a_move_that_crosses_the_last_one_does_not_take_the_ending_back() {
    for moves_unheard in [1, 2] {
        let device = Device::new(6);
        let mut tab = device.open("hangman/?daily");
        let mut crossing = tab.advance(2, true).save().clone();
        let ended = tab.finish(true).save().clone();
        crossing.notes.revision = ended.notes.revision + 1 - moves_unheard;
        crossing.notes.touched = ended.notes.touched + 5;
        device.put(&tab.sitting.key().name, &crate::progress::format::encode(&crossing));
        assert!(!tab.hear());
        assert_eq!(device.open("hangman/?daily").save().moves, ended.moves);
    }
}

#[test]
fn nothing_returns_after_all_data_is_erased() {
    for (address, hears) in
        ["2048/", "hangman/?daily", "brick-breaker/"].map(|it| [(it, false), (it, true)]).concat()
    {
        for has_ended in [false, true] {
            let device = Device::new(7);
            let mut tab = device.open(address);
            tab.advance(3, true).run("s", 2000);
            if has_ended {
                tab.finish(false);
            }
            device.page().erase_all();
            assert!(!hears || tab.hear());
            tab.think(10_000).pause();
            assert_eq!(device.contents().keys().collect::<Vec<_>>(), [""; 0], "{address}");
        }
    }
}

#[test]
fn a_tab_follows_a_discard_a_new_game_and_an_import() {
    let device = Device::new(8);
    let mut tab = device.open("2048/");
    let attempt = tab.advance(5, true).save().notes.attempt;
    let elsewhere = Device::new(9);
    elsewhere.import(&device.export()).unwrap();
    elsewhere.open("2048/").advance(5, true);
    device.import(&elsewhere.export()).unwrap();
    assert!(tab.hear());
    assert_eq!(tab.position().length, 10);

    device.page().discard(game("2048"), attempt);
    assert!(tab.hear() && !tab.save().is_begun());
    tab.advance(3, true);
    let seed = device.open("2048/").new_game().advance(1, true).save().seed;
    assert!(tab.hear());
    assert_eq!(tab.save().seed, seed);
}

#[test]
fn help_taken_in_one_tab_holds_in_the_other() {
    let device = Device::new(10);
    let mut tab = device.open("sudoku/");
    tab.advance(1, true);
    device.open("sudoku/").hint();
    assert!(tab.finish(true).card().outcome.assisted);
}

#[test]
fn a_deal_that_another_tab_played_out_is_not_played_again_under_its_id() {
    let device = Device::new(11);
    let mut idle = device.open("snake/");
    let played = device.open("snake/").finish(false).save().id;
    device.open("snake/");
    assert!(idle.hear());
    assert_ne!(idle.save().id, played);
}

#[test]
fn a_tab_that_has_caught_up_keeps_its_clock() {
    let device = Device::new(12);
    let mut tab = device.open("sudoku/");
    device.open("sudoku/").advance(3, true);
    assert!(tab.hear());
    assert!(tab.think(300_000).reload().save().tally.ms > 300_000);
}
