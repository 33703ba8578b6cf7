use super::rules::{Cell, SIZE, Snake, step_ms};
use crate::play::Direction::{self, *};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Options, Status, TickGame};
use crate::progress::testing::recorded_run;

fn start(edges: &str) -> Snake {
    Snake::start(1, &Options::from_pairs(&[("edges", edges)]))
}

/// Sends `turns` in one tick, runs to the next step, and gives the head and the ticks that it took.
fn step(snake: &mut Snake, mut turns: &[Direction]) -> (Cell, u32) {
    let (head, mut ticks) = (snake.body[0], 0);
    while snake.body[0] == head && snake.status() == Status::Playing {
        snake.tick(std::mem::take(&mut turns), &mut Vec::new());
        ticks += 1;
    }
    (snake.body[0], ticks)
}

#[test]
fn each_queued_turn_is_checked_against_the_one_before() {
    for (turns, heads) in [
        (&[Up, Left][..], [(5, 9), (4, 9), (3, 9)]),
        (&[Left], [(6, 10), (7, 10), (8, 10)]),
        (&[Up, Down], [(5, 9), (5, 8), (5, 7)]),
        (&[Right, Right, Down], [(5, 11), (5, 12), (5, 13)]),
        (&[Up, Right, Down], [(5, 9), (6, 9), (7, 9)]),
    ] {
        let mut snake = start("walls");
        assert_eq!([turns, &[], &[]].map(|turns| step(&mut snake, turns).0), heads, "{turns:?}");
        assert_eq!(snake.status(), Status::Playing);
    }
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_but_no_other() {
    for (tail, status) in [(&[][..], Status::Playing), (&[(6, 9)], Status::Lost)] {
        let mut snake = start("walls");
        snake.body = [(5, 10), (4, 10), (4, 9), (5, 9)].iter().chain(tail).copied().collect();
        step(&mut snake, &[Up]);
        assert_eq!(snake.status(), status);
    }
}

#[test]
fn an_edge_kills_or_wraps() {
    for (edges, head, status) in [("walls", (19, 10), Status::Lost), ("wrap", (0, 10), Status::Playing)] {
        let mut snake = start(edges);
        let last = (0..15).map(|_| step(&mut snake, &[]).0).last();
        assert_eq!((last, snake.status()), (Some(head), status));
    }
}

#[test]
fn steps_quicken_with_the_score() {
    assert_eq!([0, 40, 50, 440, 450, 3000].map(step_ms), [150, 150, 140, 70, 60, 60]);
    assert_eq!(step(&mut start("walls"), &[]).1, 18);
}

#[test]
fn a_round_trip_of_every_cell_fills_the_board_and_wins() {
    let mut snake = start("walls");
    while snake.status() == Status::Playing {
        assert!(snake.food.is_some_and(|food| !snake.body.contains(&food)));
        let turn = match snake.body[0] {
            (0, 0) => Right,
            (0, _) => Up,
            (_, 19) => Left,
            (19, y) if y % 2 == 0 => Down,
            (1, y) if y % 2 == 1 => Down,
            (_, y) => [Right, Left][y as usize % 2],
        };
        step(&mut snake, &[turn]);
    }
    assert_eq!((snake.status(), snake.body.len() as i32, snake.score()), (Status::Won, SIZE * SIZE, 3970));
}

#[test]
fn golden_food() {
    assert_eq!(
        [0, 1, u32::MAX].map(|seed| Snake::start(seed, &Options::default()).food.unwrap()),
        [(8, 6), (5, 16), (12, 12)]
    );
}

#[test]
fn a_released_save_loads() {
    let run = recorded_run::<Snake>(include_str!("../../../tests/fixtures/saves/snake.json"));
    assert_eq!((run.game().score(), run.game().body[0]), (10, (7, 16)));
}

#[test]
fn plays_as_a_tick_game() {
    check_tick_game::<Snake>(&Options::from_pairs(&[("edges", "wrap")]), |rng| Direction::ALL[rng.index(4)]);
}
