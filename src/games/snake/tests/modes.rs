//! The maze and the portals, and how the options combine.

use super::super::about::ABOUT;
use super::super::apples::{Apple, Portal};
use super::super::rules::Snake;
use super::{cells, options, played_by_bot, start, step};
use crate::play::Direction::{self, *};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Status};
use crate::progress::testing::recorded_run;

/// The head is at (5, 10), heading right for a portal that leads to (12, 3).
fn before_a_portal() -> Snake {
    let mut snake = start("mode=portals");
    let twin = |cell, exit| Apple { cell, portal: Some(Portal { exit, pair: 0 }) };
    snake.apples = vec![twin((6, 10), (12, 3)), twin((12, 3), (6, 10))];
    snake
}

#[test]
fn a_stone_kills() {
    let mut snake = start("mode=maze");
    snake.stones = vec![(7, 10)];
    assert_eq!([(); 2].map(|()| step(&mut snake, &[]).0), [(6, 10), (6, 10)]);
    assert_eq!(snake.status(), Status::Lost);
}

#[test]
fn the_body_goes_in_at_one_twin_and_out_at_the_other_for_one_meal() {
    let mut snake = before_a_portal();
    assert_eq!([(); 3].map(|()| step(&mut snake, &[]).0), [(6, 10), (12, 3), (13, 3)]);
    assert_eq!((cells(&snake), snake.score()), (vec![(13, 3), (12, 3), (6, 10), (5, 10)], 10));
    assert_eq!(Vec::from_iter(snake.apples.iter().map(|apple| apple.portal.unwrap().pair)), [1, 1]);
}

#[test]
fn a_turn_inside_a_portal_is_made_on_coming_out() {
    let mut snake = before_a_portal();
    assert_eq!([&[][..], &[Down], &[]].map(|turns| step(&mut snake, turns).0), [(6, 10), (12, 3), (12, 4)]);
}

#[test]
fn the_bot_wins_each_mode_by_covering_half_the_lawn() {
    for (query, length) in [
        ("mode=maze&size=small&speed=slow", 72),
        ("mode=maze&size=large&speed=fast&apples=5&edges=wrap", 392),
        ("mode=portals&speed=fast", 200),
        ("mode=portals&size=small&apples=3&edges=wrap", 72),
        ("mode=portal-maze&size=small", 72),
    ] {
        let mut games = (0..20).map(|seed| played_by_bot(seed, query, |_| {}));
        let won = games.find(|snake| snake.status() == Status::Won).expect(query);
        assert_eq!((won.body.len(), won.score()), (length, 10 * (length as u32 - 3)), "{query}");
    }
}

#[test]
fn a_save_of_each_mode_plays_as_it_was_recorded() {
    for (file, end) in [
        (include_str!("../../../../tests/fixtures/saves/snake-maze.json"), (Status::Lost, 80, 8, (11, 0))),
        (include_str!("../../../../tests/fixtures/saves/snake-portals.json"), (Status::Lost, 60, 0, (0, 19))),
        (
            include_str!("../../../../tests/fixtures/saves/snake-portal-maze.json"),
            (Status::Won, 690, 21, (9, 3)),
        ),
    ] {
        let run = recorded_run::<Snake>(file);
        let snake = run.game();
        assert_eq!((snake.status(), snake.score(), snake.stones.len(), snake.head()), end);
    }
}

#[test]
fn released_records_keep_their_modes_and_a_name_says_only_what_is_unusual() {
    for (query, mode, name) in [
        ("", "edges=walls", ""),
        ("edges=wrap", "edges=wrap", "Wrap-around"),
        ("mode=maze", "mode=maze&edges=walls", "Maze"),
        ("size=small&edges=wrap", "size=small&edges=wrap", "Small · Wrap-around"),
        (
            "mode=portals&apples=3&speed=fast",
            "mode=portals&speed=fast&apples=3&edges=walls",
            "Portals · Fast · 3 apples",
        ),
    ] {
        let options = options(query).completed(ABOUT.options);
        assert_eq!([ABOUT.mode(&options), ABOUT.mode_label(&options)], [mode, name]);
    }
}

#[test]
fn plays_as_a_tick_game() {
    for query in ["edges=wrap", "mode=portal-maze&size=small&apples=5&edges=wrap"] {
        check_tick_game::<Snake>(&options(query), |rng| Direction::ALL[rng.index(4)]);
    }
}
