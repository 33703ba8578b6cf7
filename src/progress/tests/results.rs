//! A result is a fact, and the records say what happened.

use super::rules::PUZZLE;
use super::{Device, TODAY, game};
use crate::play::{Options, Replay, Status};
use crate::progress::Mover;
use crate::progress::records::CUSTOM_MODE;

fn values(device: &Device, id: &str, mode: &str, assisted: bool) -> Vec<u32> {
    device.records(id).top(mode, assisted).iter().map(|ranked| ranked.value).collect()
}

#[test]
fn a_best_outlasts_an_undo_in_the_game_that_set_it() {
    let device = Device::new(1);
    let best = device.open("2048/").advance(12, true).pause().save().score;
    device.open("2048/").advance(4, true).undo().pause();
    assert_eq!(device.open("2048/").save().notes.length, 15);
    assert_eq!(values(&device, "2048", "size=4", false), [best]);
    assert_eq!(device.records("2048").totals("size=4").played, 1);
}

#[test]
fn a_try_that_equals_the_best_is_no_new_best() {
    let mut tab = Device::new(1).open("2048/?seed=1");
    let first = tab.finish(false).card();
    let second = tab.restart().finish(false).card();
    assert_eq!(second.outcome.score, first.outcome.score);
    assert_eq!((first.rank, second.rank), (Some(1), None));
}

#[test]
fn a_score_so_far_does_not_raise_the_best_that_its_own_run_is_up_against() {
    let device = Device::new(1);
    let mut first = device.open("2048/");
    let best = first.advance(12, true).pause().save().score;
    assert_eq!(first.reload().best_of_other_runs(), None);
    let mut second = device.open("2048/?seed=1");
    assert!(second.advance(40, true).pause().save().score > best);
    assert_eq!(second.reload().best_of_other_runs(), Some(best));
}

#[test]
fn a_first_undo_leaves_the_score_so_far_as_a_result() {
    let device = Device::new(1);
    let mut tab = device.open("2048/");
    let score = tab.advance(12, true).save().score;
    tab.undo().finish(false);
    assert_eq!(values(&device, "2048", "size=4", false), [score]);
    assert_eq!(values(&device, "2048", "size=4", true), [tab.save().score]);
}

#[test]
fn a_finish_stands_through_undo_and_a_new_game() {
    for (id, won) in [("2048", 0), ("minesweeper", 1), ("gomoku", 1)] {
        let device = Device::new(2);
        let mut tab = device.open(&format!("{id}/"));
        let card = tab.finish(true).card();
        tab.undo().new_game();
        let (records, mode) = (device.records(id), &card.outcome.mode);
        let totals = records.totals(mode);
        assert_eq!(records.best(mode), card.outcome.value(tab.save().ranking(tab.entry)), "{id}");
        assert_eq!(
            (totals.played, totals.won, totals.streak, totals.best_streak),
            (1, won, won, won),
            "{id}"
        );
    }
}

#[test]
fn one_game_finished_on_two_devices_gives_both_results_and_counts_once() {
    let (one, other) = (Device::new(3), Device::new(4));
    one.open("2048/").advance(10, true).pause();
    other.import(&one.export()).unwrap();
    let mut scores = [one.open("2048/").finish(false).save().score, 0];
    let mut slower = other.open("2048/");
    slower.think(600_000).play_as(Mover::Player, "U");
    scores[1] = slower.finish(false).save().score;
    assert_ne!(scores[0], scores[1]);
    scores.sort_by(|a, b| b.cmp(a));
    one.import(&other.export()).unwrap();
    other.import(&one.export()).unwrap();
    for device in [one, other] {
        assert_eq!(values(&device, "2048", "size=4", false), scores);
        assert_eq!(device.records("2048").totals("size=4").played, 1);
    }
}

#[test]
fn a_level_that_restarts_keeps_the_score_that_it_had_reached() {
    for has_crashed in [false, true] {
        let device = Device::new(5);
        let mut tab = device.open("brick-breaker/?seed=1");
        while tab.save().score == 0 {
            tab.run("s", 250);
            if !has_crashed {
                tab.pause();
            }
        }
        let (score, mode) = (tab.save().score, tab.save().mode(tab.entry));
        let mut back = device.open("brick-breaker/?seed=1");
        back.run("", 250).pause();
        assert!(back.position().score <= score);
        assert_eq!(device.records("brick-breaker").best(&mode), Some(score));
    }
}

#[test]
fn each_mode_has_the_replay_of_its_own_best() {
    let (device, entry) = (Device::new(6), game("2048"));
    let mut tab = device.open("2048/");
    let large = tab.choose("size", "5").advance(300, true).pause().save().clone();
    let small = tab.choose("size", "4").finish(false).save().clone();
    tab.undo().undo().pause();
    let best =
        |pairs| device.page().replay(entry, &Replay::Best(Options::from_pairs(pairs))).map(|it| it.moves);
    assert_eq!(best(&[("size", "5")]), Some(large.moves));
    assert_eq!(best(&[]), Some(small.moves));
    assert_eq!(best(&[("size", "6")]), None);
}

#[test]
fn a_replay_that_is_not_the_best_is_not_shown_as_it() {
    let (device, better) = (Device::new(7), Device::new(8));
    device.open("2048/").advance(12, true).pause();
    better.open("2048/").finish(false);
    better.page().clear(crate::progress::Room::Spare);
    device.import(&better.export()).unwrap();
    assert!(!device.page().has_best_replay(game("2048"), "size=4"));
}

#[test]
fn help_sticks_to_the_deal() {
    type Steps = fn(&Device) -> super::Tab;
    let cases: [(&str, Steps); 5] = [
        ("hints, a restart", |device| {
            let mut tab = device.open("sudoku/?seed=1");
            tab.hint().advance(9, true).restart();
            tab
        }),
        ("finished by hints, a restart", |device| {
            let mut tab = device.open("sudoku/");
            tab.hint().finish(true).restart();
            tab
        }),
        ("a hint, a reload", |device| {
            let mut tab = device.open("sudoku/?seed=1");
            tab.hint().reload();
            tab
        }),
        ("a hint, discarded, opened again", |device| {
            let attempt = device.open("sudoku/?seed=1").hint().advance(1, true).save().notes.attempt;
            device.page().discard(game("sudoku"), attempt);
            device.open("sudoku/?seed=1")
        }),
        ("a hint in the own game, then its link", |device| {
            let setup = device.open("sudoku/").hint().setup();
            device.open(&setup.address(game("sudoku")))
        }),
    ];
    for (case, steps) in cases {
        let device = Device::new(9);
        assert!(steps(&device).finish(true).card().outcome.assisted, "{case}");
        assert_eq!(device.records("sudoku").best("level=easy"), None, "{case}");
        assert_eq!(device.records("sudoku").totals("level=easy").played, 1, "{case}");
    }
}

#[test]
fn a_restart_buys_no_better_time() {
    let device = Device::new(10);
    let mut tab = device.open("sudoku/");
    let first = tab.think(300_000).advance(50, true).restart().finish(true).card().outcome;
    assert!(first.ms > 300_000 && !first.assisted);
    assert!(tab.restart().finish(true).card().outcome.assisted);
    assert_eq!(device.records("sudoku").best("level=easy"), Some(first.ms));
}

#[test]
fn a_pasted_puzzle_is_counted_apart_and_leaves_the_level_alone() {
    let device = Device::new(11);
    device.open("sudoku/").choose("level", "hard");
    let mut tab = device.open(&format!("sudoku/?puzzle={PUZZLE}"));
    tab.finish(true).new_game();
    assert_eq!(tab.setup().options.get("level"), "hard");
    assert_eq!(device.records("sudoku").modes(), [CUSTOM_MODE]);
    assert_eq!(device.records("sudoku").totals(CUSTOM_MODE).won, 1);
}

#[test]
fn an_analysis_is_kept_but_leaves_no_trace_in_the_records() {
    let device = Device::new(12);
    device.open("gomoku/?game=setup").advance(3, true).hint();
    assert_eq!(device.unfinished().len(), 1);
    assert_eq!(device.open("gomoku/?game=setup").finish(true).card().rank, None);
    assert_eq!(device.records("gomoku"), Default::default());
}

#[test]
fn a_game_in_which_only_the_computer_moved_is_not_counted() {
    let device = Device::new(12);
    let mut tab = device.open("gomoku/");
    tab.finish(true).choose("colour", "white").choose("opening", "balanced");
    for (name, value) in [("rule", "exact"), ("rule", "free"), ("level", "hard")] {
        assert!(tab.play_as(Mover::Game, "a1"));
        tab.choose(name, value);
    }
    assert!(tab.play_as(Mover::Game, "a1"));
    tab.new_game();
    let records = device.records("gomoku");
    assert_eq!((records.overall().played, records.totals("opponent=computer&level=easy").streak), (1, 1));
    assert_eq!(device.unfinished(), [""; 0]);
}

#[test]
fn a_win_with_hints_adds_nothing_to_a_streak() {
    let device = Device::new(13);
    device.open("hangman/?daily").finish(true);
    device.pass_midnight();
    assert!(device.open("hangman/?daily").hint().finish(true).card().outcome.assisted);
    let records = device.records("hangman");
    assert_eq!((records.totals("").won, records.totals("").streak), (2, 1));
    assert_eq!(records.daily_totals(device.now().day).streak, 1);
}

#[test]
fn an_undo_that_would_change_nothing_is_no_help() {
    let device = Device::new(14);
    let mut mines = device.open("minesweeper/?seed=1&start=41");
    mines.play("o40").undo();
    let mut gomoku = device.open("gomoku/?colour=white&opening=balanced");
    gomoku.play_as(Mover::Game, "a1");
    gomoku.undo();
    assert_eq!([mines.save().is_assisted(), gomoku.save().is_assisted()], [false; 2]);
}

#[test]
fn a_second_try_at_a_daily_is_labelled_and_the_first_stands() {
    let device = Device::new(15);
    let mut tab = device.open("snake/?daily");
    assert_eq!(tab.finish(false).card().standing_daily, None);
    let first = device.records("snake").daily(TODAY);
    assert!(tab.restart().sitting.is_another_try());
    tab.run("U", 500).finish(false);
    assert_eq!(tab.card().standing_daily, first);
    assert_eq!(tab.reload().card().standing_daily, first);
    assert_eq!((device.records("snake").daily(TODAY), device.records("snake").overall().played), (first, 1));
}

#[test]
fn a_daily_lost_here_and_won_there_has_one_result_everywhere() {
    let (winner, loser) = (Device::new(16), Device::new(17));
    winner.open("wordle/").finish(true);
    let mut open_tab = loser.open("wordle/");
    open_tab.think(60_000).finish(false);
    winner.import(&loser.export()).unwrap();
    loser.import(&winner.export()).unwrap();
    assert!(open_tab.hear());
    for mut tab in [open_tab, loser.open("wordle/"), winner.open("wordle/")] {
        let card = tab.reload().card();
        assert_eq!((card.outcome.status, card.standing_daily), (Status::Won, None));
        let records = tab.device.records("wordle");
        assert_eq!(records.daily(TODAY).map(|daily| daily.status), Some(Status::Won));
        assert_eq!((records.totals("").played, records.totals("").won), (1, 1));
    }
}

#[test]
fn a_result_card_survives_a_reload_and_a_visit_deals_anew() {
    for address in ["2048/", "snake/", "hangman/", "snake/?seed=1", "brick-breaker/?daily"] {
        let device = Device::new(18);
        let mut tab = device.open(address);
        let card = tab.finish(true).card();
        assert_eq!(tab.reload().card(), card, "{address}");
        assert!(!device.open(address).save().is_begun(), "{address}");
    }
}

#[test]
fn help_on_one_device_reaches_the_same_deal_on_another() {
    let (helped, other) = (Device::new(19), Device::new(20));
    other.open("sudoku/?seed=5").advance(1, true);
    helped.open("sudoku/?seed=5").hint().finish(true);
    other.import(&helped.export()).unwrap();
    assert!(other.open("sudoku/?seed=5").finish(true).card().outcome.assisted);
}

#[test]
fn going_on_from_a_dailys_win_is_no_second_try() {
    let near_the_win = include_str!("../../../tests/fixtures/saves/2048.json");
    let save = near_the_win.replace("\"own\"", "\"daily=2026-03-09\"");
    let device = Device::with(&[("save:2048:daily=2026-03-09", &save)]);
    let mut tab = device.open("2048/?daily");
    assert_eq!(tab.finish(true).card().outcome.status, Status::Won);
    let go_on = crate::play::Notation::write(&crate::games::twenty48::Move::KeepGoing);
    assert!(!tab.play(&go_on).advance(20, true).reload().sitting.is_another_try());
}
