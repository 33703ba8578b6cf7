use super::super::round::{Happening, Kind, Round};
use super::super::rules::{Loss, Tetris};
use super::super::well::Well;
use super::bot::place_a_piece;
use super::{send, wait, well};
use crate::play::{Game, Options, Status, TickGame};
use crate::progress::testing::recorded_run;

fn dig(seed: u32, rows: usize) -> Round {
    Round::start(seed, &Options::from_pairs(&[("mode", "dig"), ("rows", &rows.to_string())]))
}

fn rows_left(round: &Round) -> usize {
    let Kind::Dig(dig) = &round.kind else { panic!("not Dig") };
    dig.rows_left(&round.field)
}

/// From the top down.
fn holes(well: &Well) -> Vec<usize> {
    let rows = well.rows()[..well.garbage()].iter().rev();
    rows.inspect(|row| assert_eq!(row.iter().flatten().count(), 9))
        .filter_map(|row| row.iter().position(Option::is_none))
        .collect()
}

/// Plays to the end at two pieces a second, and gives every hole in the order in which it came up.
fn dig_out(round: &mut Round) -> Vec<usize> {
    let mut all = holes(&round.field.well);
    while round.status() == Status::Playing {
        for happening in place_a_piece(round) {
            if let Happening::Rose(rows) = happening {
                let shown = holes(&round.field.well);
                all.extend(&shown[shown.len() - rows..]);
            }
        }
        let (shown, in_combo) = (round.field.well.garbage(), round.field.streaks.clears > 0);
        assert!((rows_left(round).min(if in_combo { 3 } else { 10 })..=10).contains(&shown));
        wait(round, 59);
    }
    all
}

#[test]
fn a_seed_gives_the_same_holes_for_good_and_the_pieces_of_any_other_mode() {
    let round = dig(1, 10);
    assert_eq!(holes(&round.field.well), [2, 7, 0, 6, 1, 0, 2, 5, 1, 5]);
    assert_eq!(round.field.bag, Tetris::start(1, &Options::default()).bag);
    assert_eq!(dig(1, 100).field.well, round.field.well);
}

#[test]
fn a_bot_digs_out_of_each_length_and_no_hole_lies_under_the_one_before() {
    for (seed, rows) in [(0, 10), (1, 10), (2, 18), (3, 18), (4, 100)] {
        let mut round = dig(seed, rows);
        assert_eq!(rows_left(&round), rows);
        let holes = dig_out(&mut round);
        assert_eq!((round.status(), rows_left(&round), round.go_on()), (Status::Won, 0, None), "seed {seed}");
        assert_eq!(holes.len(), rows);
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(rows < 100 || (0..10).all(|column| holes.contains(&column)));
    }
}

#[test]
fn lines_of_the_players_own_are_not_dug() {
    let mut round = dig(1, 10);
    for x in [0, 1, 2, 3, 6, 7, 8, 9] {
        round.field.well.fill((x, 10), round.field.piece().shape);
    }
    send(&mut round, "H");
    assert_eq!((round.field.figures.lines, rows_left(&round)), (1, 10));
}

#[test]
fn rows_that_lift_the_stack_into_the_next_piece_lose() {
    let mut round = dig(1, 100);
    round.field.well = well(&["...####..."; 12]);
    let happenings = send(&mut round, "< < < < H");
    assert!(happenings.contains(&Happening::Rose(10)));
    assert_eq!((round.status(), round.field.loss), (Status::Lost, Some(Loss::BlockOut)));
}

#[test]
fn a_stored_dig_loads() {
    let run = recorded_run::<Round>(include_str!("../../../../tests/fixtures/saves/tetris-dig.json"));
    assert_eq!((run.status(), run.game().field.figures.pieces), (Status::Won, 55));
}
