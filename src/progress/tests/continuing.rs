//! Every game in progress can be found, no single tap destroys one, and a crash costs little.

use super::rules::PUZZLE;
use super::{Device, TODAY, game};
use crate::play::{LONGEST_RUN, Status, TICKS_PER_SECOND};
use crate::progress::KEEP_EVERY_MS;

#[test]
fn continue_lists_every_kind_of_game_newest_first_and_leads_to_each() {
    let device = Device::new(1);
    let pasted = format!("sudoku/?puzzle={PUZZLE}");
    let mut moves = Vec::new();
    for address in ["2048/", "wordle/", "hangman/?seed=5&category=animals", &pasted] {
        moves.insert(0, device.open(address).advance(1, true).pause().save().moves.clone());
    }
    device.open("minesweeper/");
    device.pass_midnight();
    assert_eq!(
        device.unfinished(),
        [
            "sudoku: Pasted puzzle: 1 move",
            "hangman: Game #5 · Animals: 1 move",
            "wordle: Daily · 9 March 2026: 1 move",
            "2048: 4×4: 1 move"
        ]
    );
    let opened =
        device.page().unfinished().into_iter().map(|it| device.open(&it.address).save().moves.clone());
    assert_eq!(opened.collect::<Vec<_>>(), moves);
}

#[test]
fn a_game_has_been_played_from_its_first_move_and_not_for_being_opened() {
    let device = Device::new(1);
    device.open("minesweeper/");
    device.open("2048/?seed=1").advance(1, true);
    device.open("hangman/").finish(false).new_game();
    let played = ["minesweeper", "2048", "hangman", "snake"].map(|id| device.page().has_played(game(id)));
    assert_eq!(played, [false, true, true, false]);
}

#[test]
fn playing_on_after_a_daily_leaves_both_other_games_in_reach() {
    let device = Device::new(2);
    let own = device.open("2048/").advance(3, true).save().moves.clone();
    let seed = device.open("2048/?daily").finish(false).new_game().advance(2, true).save().seed;
    assert_eq!(
        device.unfinished(),
        [format!("2048: Game #{seed} · 4×4: 2 moves"), "2048: 4×4: 3 moves".into()]
    );
    assert_eq!(device.open("2048/").save().moves, own);
}

#[test]
fn a_change_of_mode_keeps_the_game_and_the_streak_and_changing_back_resumes_it() {
    let device = Device::new(3);
    let mut tab = device.open("hangman/");
    let begun = tab.finish(true).new_game().advance(2, true).save().clone();
    assert_eq!(tab.choose("category", "general").save(), &begun, "the option was selected already");
    assert!(!tab.choose("category", "animals").reload().save().is_begun());
    assert_eq!(device.unfinished(), ["hangman: : 2 moves"]);
    assert_eq!(tab.choose("category", "general").save().moves, begun.moves);
    let totals = device.records("hangman").totals("");
    assert_eq!((totals.played, totals.streak), (1, 1));
}

#[test]
fn new_game_can_be_undone_from_the_first_move_and_asks_late_in_a_game() {
    let device = Device::new(4);
    let mut tab = device.open("hangman/");
    let moves = tab.finish(true).new_game().advance(1, true).save().moves.clone();
    assert!(!tab.sitting.new_game_must_ask());
    let way_back = tab.new_game().way_back.clone().unwrap();
    tab.new_game();
    assert_eq!(device.records("hangman").totals("").streak, 0);

    let mut back = device.open(&way_back);
    assert_eq!((&back.save().moves, device.records("hangman").totals("").streak), (&moves, 1));
    assert!(back.think(60_000).sitting.new_game_must_ask());
    assert_eq!(back.new_game().way_back, None);
    assert_eq!((device.unfinished().len(), device.records("hangman").totals("").played), (0, 2));
}

#[test]
fn new_games_in_a_row_leave_one_game_to_bring_back() {
    let device = Device::new(5);
    let mut tab = device.open("2048/");
    for moves in 1..=5 {
        tab.advance(moves, true).new_game();
    }
    assert_eq!(device.unfinished(), ["2048: 4×4: 5 moves"]);
    assert_eq!(device.records("2048").totals("size=4").played, 5);
}

#[test]
fn of_too_many_games_the_slightest_go() {
    let device = Device::new(6);
    device.open("2048/").advance(30, true);
    device.open("2048/?daily").advance(1, true);
    let mut tab = device.open("2048/?seed=1");
    tab.advance(60, true);
    for _ in 0..40 {
        tab.new_game().advance(2, true);
    }
    let left = device.unfinished();
    assert_eq!(left.len(), 20);
    let oldest =
        ["2048: Game #1 · 4×4: 60 moves", "2048: Daily · 9 March 2026: 1 move", "2048: 4×4: 30 moves"];
    assert_eq!(left[17..], oldest);
}

#[test]
fn half_played_dailies_are_never_dropped() {
    let device = Device::new(7);
    for back in 0..30 {
        device.open(&format!("wordle/?daily={}", TODAY.plus(-back))).play("BOOKS");
    }
    assert_eq!(device.unfinished().len(), 30);
}

#[test]
fn a_discarded_game_counts_as_played_with_its_score() {
    let device = Device::new(8);
    let save = device.open("2048/").advance(12, true).save().clone();
    device.page().discard(game("2048"), save.notes.attempt);
    let records = device.records("2048");
    assert_eq!((records.totals("size=4").played, records.best("size=4")), (1, Some(save.score)));
    assert_eq!(device.unfinished(), [""; 0]);
}

#[test]
fn the_clock_goes_on_without_a_move_through_a_reload_or_a_crash() {
    for address in ["sudoku/", "sudoku/?daily"] {
        let device = Device::new(9);
        let mut tab = device.open(address);
        assert_eq!(tab.think(40_000).reload().save().tally.ms, 40_000);
        tab.think(20_000);
        assert!(device.open(address).save().tally.ms > 60_000 - KEEP_EVERY_MS);
    }
}

#[test]
fn a_run_that_was_never_paused_resumes_after_a_crash() {
    let device = Device::new(10);
    let ticks = device.open("snake/?edges=wrap").run("U", 62_000).position().ticks;
    let lost = ticks - device.open("snake/").position().ticks;
    assert!(lost <= 5 * TICKS_PER_SECOND, "{lost} ticks were lost");
}

#[test]
fn saving_a_long_run_writes_no_more_than_saving_a_short_one() {
    let device = Device::new(11);
    let mut tab = device.open("snake/?edges=wrap");
    let mut most = 0;
    while tab.save().moves.len() < 100_000 {
        let before = device.written.get();
        (0..200).for_each(|_| _ = tab.run("R", 0));
        tab.run("R", KEEP_EVERY_MS);
        most = most.max(device.written.get() - before);
    }
    assert!(most < 20_000, "{most} characters in one save");
    let moves = tab.pause().save().moves.clone();
    assert_eq!(device.open("snake/").save().moves, moves);
    device.page().discard(tab.entry, tab.save().notes.attempt);
    assert!(device.names_under("part:").iter().all(|name| !name.contains(":game:")));
}

#[test]
fn a_run_goes_on_past_six_hours_and_ends_properly_after_a_day() {
    let run = |ticks: u32| {
        let text = include_str!("../../../tests/fixtures/saves/snake.json");
        let text =
            text.replace("walls", "wrap").replace("0:D 110:R", "").replace(":150", &format!(":{ticks}"));
        Device::with(&[("save:snake", &text)]).open("snake/")
    };
    assert_eq!(run(7 * 3600 * TICKS_PER_SECOND).run("", 1000).position().status, Status::Playing);
    let mut last_second = run(LONGEST_RUN - TICKS_PER_SECOND);
    assert_eq!(last_second.run("", 2000).reload().card().outcome.status, Status::Drawn);
}

#[test]
fn many_dailies_left_half_played_cost_no_short_game_its_place() {
    let device = Device::new(12);
    for back in 0..25 {
        device.open(&format!("2048/?daily={}", TODAY.plus(-back))).advance(1, true);
    }
    device.open("2048/").advance(15, true).choose("size", "5").advance(1, true);
    assert_eq!(device.unfinished()[..2], ["2048: 5×5: 1 move", "2048: 4×4: 15 moves"]);
}

#[test]
fn a_run_that_was_given_up_stays_so_while_its_page_closes() {
    let device = Device::new(13);
    let mut tab = device.open("snake/?edges=wrap");
    tab.run("U", 2000).pause();
    tab.sitting.new_game(&mut tab.progress, device.now());
    tab.run("", 250).pause();
    assert!(!device.open("snake/").save().is_begun());
}

#[test]
fn the_clock_at_each_move_follows_undo_and_begins_late_in_a_game_that_kept_none() {
    let device = Device::new(1);
    let mut tab = device.open("sudoku/");
    tab.advance(2, true).think(30_000).advance(1, true);
    assert_eq!(tab.save().seconds(), [1, 2, 33]);
    tab.undo().undo().advance(1, true).reload();
    assert_eq!(tab.save().seconds(), [1, 34]);

    let name = &device.names_under("game:sudoku:")[0];
    device.put(name, &device.contents()[name].replace(r#""seconds":[1,34]"#, r#""seconds":[]"#));
    let mut tab = device.open("sudoku/");
    assert_eq!(tab.advance(1, true).save().seconds(), [35]);
    assert_eq!(tab.undo().undo().advance(1, true).save().seconds(), [36]);
}
