use super::super::bag::Bag;
use super::super::input::Input;
use super::super::round::{Move, Round};
use super::super::rules::{Tetris, ULTRA_TICKS};
use super::bot::place_a_piece;
use super::{send, wait};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Notation, Options, Status, TickGame};
use crate::progress::testing::recorded_run;

fn played_out(seed: u32, mode: &str, ticks_a_piece: u32) -> Round {
    let mut game = Round::start(seed, &Options::from_pairs(&[("mode", mode)]));
    while game.status() == Status::Playing {
        place_a_piece(&mut game);
        wait(&mut game, ticks_a_piece - 1);
    }
    game
}

#[test]
fn random_runs_save_and_load() {
    let tokens =
        ["L", "l", "R", "r", "D", "d", "<", ">", "v", "X", "Z", "A", "H", "C", "G", "0/0/0", "65535/1/65535"];
    for level in ["1", "20"] {
        let options = Options::from_pairs(&[("level", level)]);
        check_tick_game::<Tetris>(&options, |rng| Input::read(rng.pick(&tokens).unwrap()).unwrap());
    }
    let tokens = [&tokens[..], &["U", "U", "Y", "F"]].concat();
    for options in [[("mode", "dig"), ("rows", "100")], [("mode", "zen"), ("gravity", "instant")]] {
        let options = Options::from_pairs(&options);
        check_tick_game::<Round>(&options, |rng| Move::read(rng.pick(&tokens).unwrap()).unwrap());
    }
}

#[test]
fn a_seed_deals_the_same_bags_of_seven_for_good() {
    let mut bag = Bag::new(1);
    let letters: Vec<char> = (0..700).map(|_| bag.draw().letter()).collect();
    assert_eq!(String::from_iter(&letters[..14]), "OJZLISTJTLSIOZ");
    assert!(letters.chunks(7).all(|seven| "IJLOSTZ".chars().all(|letter| seven.contains(&letter))));
    assert_eq!(bag.previews().len(), 5);
}

#[test]
fn a_simple_bot_finishes_a_sprint() {
    for seed in 0..5 {
        let game = played_out(seed, "sprint", 60);
        assert_eq!((game.status(), game.go_on(), game.field.level()), (Status::Won, None, 1));
        assert!((40..44).contains(&game.field.figures.lines));
        assert_eq!(game.field.figures.pieces_per_second(), 200);
    }
}

#[test]
fn a_marathon_is_won_at_150_lines_and_can_go_on() {
    let mut game = played_out(1, "marathon", 1);
    assert_eq!((game.status(), game.field.figures.lines / 10, game.field.level()), (Status::Won, 15, 16));
    send(&mut game, "G");
    (0..30).for_each(|_| drop(place_a_piece(&mut game)));
    assert_eq!((game.status(), game.has_won(), game.field.level()), (Status::Playing, true, 17));
}

#[test]
fn ultra_ends_after_two_minutes() {
    let game = played_out(1, "ultra", 120);
    assert_eq!(
        (game.status(), game.field.figures.ticks, game.field.figures.pieces),
        (Status::Won, ULTRA_TICKS, 120)
    );
}

#[test]
fn a_stored_run_loads() {
    let run = recorded_run::<Round>(include_str!("../../../../tests/fixtures/saves/tetris.json"));
    let game = run.game();
    assert_eq!(
        (game.status(), game.field.figures.pieces, game.field.figures.lines, game.score()),
        (Status::Playing, 90, 27, 13850)
    );
}
