//! Steering and eating on a plain lawn, of any size and at any speed.

use super::super::rules::{Segment, Snake};
use super::{cells, start, step};
use crate::play::Direction::*;
use crate::play::{Game, Options, Status, TickGame};
use crate::progress::testing::recorded_run;

#[test]
fn each_queued_turn_is_checked_against_the_one_before() {
    for (turns, heads) in [
        (&[Up, Left][..], [(5, 9), (4, 9), (3, 9)]),
        (&[Left], [(6, 10), (7, 10), (8, 10)]),
        (&[Up, Down], [(5, 9), (5, 8), (5, 7)]),
        (&[Right, Right, Down], [(5, 11), (5, 12), (5, 13)]),
        (&[Up, Right, Down], [(5, 9), (6, 9), (7, 9)]),
    ] {
        let mut snake = start("");
        assert_eq!([turns, &[], &[]].map(|turns| step(&mut snake, turns).0), heads, "{turns:?}");
        assert_eq!(snake.status(), Status::Playing);
    }
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_but_no_other() {
    for (tail, status) in [(&[][..], Status::Playing), (&[(6, 9)], Status::Lost)] {
        let mut snake = start("");
        let body = [(5, 10), (4, 10), (4, 9), (5, 9)].iter().chain(tail);
        snake.body = body.map(|&cell| Segment { cell, ..snake.body[0] }).collect();
        step(&mut snake, &[Up]);
        assert_eq!(snake.status(), status);
    }
}

#[test]
fn an_edge_kills_or_wraps() {
    for (edges, head, status) in
        [("edges=walls", (19, 10), Status::Lost), ("edges=wrap", (0, 10), Status::Playing)]
    {
        let mut snake = start(edges);
        let last = (0..15).map(|_| step(&mut snake, &[]).0).last();
        assert_eq!((last, snake.status()), (Some(head), status));
    }
}

#[test]
fn steps_quicken_with_the_score() {
    for (speed, first_ticks, lengths) in [
        ("speed=slow", 27, [220, 220, 210, 140, 130, 130]),
        ("speed=standard", 18, [150, 150, 140, 70, 60, 60]),
        ("speed=fast", 12, [95, 95, 90, 55, 50, 50]),
    ] {
        let mut snake = start(speed);
        assert_eq!([0, 40, 50, 440, 450, 3000].map(|score| snake.variant.step_ms(score)), lengths);
        assert_eq!(step(&mut snake, &[]).1, first_ticks);
    }
}

#[test]
fn a_round_trip_of_every_cell_fills_the_board_and_wins() {
    for (query, side, apples) in [("", 20, 1), ("size=small&apples=3", 12, 3), ("size=large&apples=5", 28, 5)]
    {
        let mut snake = start(query);
        while snake.status() == Status::Playing {
            let turn = match snake.head() {
                (0, 0) => Right,
                (0, _) => Up,
                (_, y) if y == side - 1 => Left,
                (x, y) if x == [side - 1, 1][y as usize % 2] => Down,
                (_, y) => [Right, Left][y as usize % 2],
            };
            let score = snake.score();
            step(&mut snake, &[turn]);
            if snake.score() > score {
                let body = cells(&snake);
                assert!(snake.apples.iter().all(|apple| !body.contains(&apple.cell)));
                assert_eq!(snake.apples.len(), apples.min((side * side) as usize - body.len()));
            }
        }
        let end = (snake.status(), snake.body.len() as i32, snake.score() as i32);
        assert_eq!(end, (Status::Won, side * side, 10 * (side * side - 3)), "{query}");
    }
}

#[test]
fn golden_apples() {
    assert_eq!(
        [0, 1, u32::MAX].map(|seed| Snake::start(seed, &Options::default()).apples[0].cell),
        [(8, 6), (5, 16), (12, 12)]
    );
}

#[test]
fn a_released_save_loads() {
    let run = recorded_run::<Snake>(include_str!("../../../../tests/fixtures/saves/snake.json"));
    assert_eq!((run.game().score(), run.game().head()), (10, (7, 16)));
}
