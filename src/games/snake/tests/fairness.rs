//! No apple is ever walled in, and nothing appears where the player could not avoid it.

use std::collections::BTreeSet;

use super::super::lawn::{Cell, Lawn};
use super::super::maze::{around, next_stone};
use super::super::rules::Snake;
use super::super::survey::{Plot, Survey};
use super::{cells, options, played_by_bot, step};
use crate::play::Direction::{self, *};
use crate::play::{Rng, TickGame};

/// The separate parts of the lawn, without these cells.
fn parts(lawn: Lawn, without: impl IntoIterator<Item = Cell>) -> Vec<Vec<Cell>> {
    let mut is_done = vec![false; lawn.area()];
    let mut visit = |cell| !std::mem::replace(&mut is_done[lawn.place_of(cell).unwrap()], true);
    without.into_iter().for_each(|cell| _ = visit(cell));
    let part_around = |first| {
        let (mut part, mut explored) = (vec![visit(first).then_some(first)?], 0);
        while let Some(&cell) = part.get(explored) {
            let neighbours = Direction::ALL.into_iter().filter_map(|way| lawn.beside(cell, way));
            part.extend(neighbours.filter(|&cell| visit(cell)));
            explored += 1;
        }
        Some(part)
    };
    lawn.cells().filter_map(part_around).collect()
}

/// If no one cell cuts the lawn, then every cell has a way in and another way out, to anywhere.
fn has_no_dead_end(lawn: Lawn, stones: &[Cell]) -> bool {
    lawn.cells().all(|cut| parts(lawn, stones.iter().copied().chain([cut])).len() == 1)
}

/// Where the head goes on from.
fn way_out(snake: &Snake) -> Cell {
    snake.entered.map_or(snake.head(), |portal| portal.exit)
}

fn is_just_ahead(snake: &Snake, cell: Cell) -> bool {
    let lawn = snake.variant.lawn;
    let lane = std::iter::successors(Some(way_out(snake)), |&cell| lawn.beside(cell, snake.heading));
    lawn.distance(way_out(snake), cell) <= 3 || lane.take(lawn.side as usize).any(|it| it == cell)
}

#[test]
fn the_check_finds_a_dead_end_and_a_pocket() {
    let lawn = Lawn { side: 12, wraps: false };
    for (stones, is_fair) in [(&[(1, 0)][..], false), (&[(2, 0), (0, 2)], false), (&[(1, 1)], true)] {
        assert_eq!(has_no_dead_end(lawn, stones), is_fair, "{stones:?}");
    }
}

#[test]
fn a_maze_that_has_no_room_for_another_stone_has_no_dead_end() {
    // Wrapping only adds ways.
    for (side, seeds) in [(12, 40), (20, 4), (28, 1)] {
        for seed in 0..seeds {
            let (lawn, mut rng) = (Lawn { side, wraps: false }, Rng::new(seed));
            let (mut survey, mut stones) = (Survey::new(lawn), Vec::new());
            while let Some(stone) = next_stone(&survey, &mut rng) {
                survey.mark([stone], Plot::Wall);
                stones.push(stone);
            }
            assert!(stones.len() > lawn.area() / 7, "side {side}, seed {seed}: {}", stones.len());
            assert!(has_no_dead_end(lawn, &stones), "side {side}, seed {seed}");
        }
    }
}

/// `stone` has just appeared.
fn check_stone(snake: &Snake, stone: Cell, older_apples: &[Cell]) {
    assert!(!is_just_ahead(snake, stone));
    assert!(around(stone).all(|cell| !older_apples.contains(&cell)));
    // Even with the body and the apples as obstacles, it shuts nothing in.
    let all = || snake.stones.iter().chain(older_apples).copied().chain(cells(snake)).chain([way_out(snake)]);
    let lawn = snake.variant.lawn;
    assert_eq!(parts(lawn, all()).len(), parts(lawn, all().filter(|&cell| cell != stone)).len());
}

fn check_apples(snake: &Snake) {
    let variant = snake.variant;
    assert_eq!(snake.apples.len(), variant.apples * (1 + usize::from(variant.has_portals)));
    let mut taken = BTreeSet::from_iter(cells(snake).into_iter().chain([way_out(snake)]));
    let mut lying = snake.stones.iter().chain(snake.apples.iter().map(|apple| &apple.cell));
    assert!(lying.all(|&cell| taken.insert(cell)), "two things share a cell");
    for (apple, portal) in snake.apples.iter().filter_map(|apple| Some((apple, apple.portal?))) {
        let alike = snake.apples.iter().filter(|it| it.portal.is_some_and(|it| it.pair == portal.pair));
        assert_eq!(BTreeSet::from_iter(alike.map(|twin| twin.cell)), [apple.cell, portal.exit].into());
    }
    // Nor does the body hold a new apple in a pocket or a dead end.
    let new = &snake.apples[snake.apples.len() - 1 - usize::from(variant.has_portals)..];
    taken.retain(|cell| new.iter().all(|apple| apple.cell != *cell));
    let stretches = parts(variant.lawn, taken.iter().copied());
    let own = stretches.iter().find(|stretch| stretch.contains(&new[0].cell)).unwrap();
    assert!(stretches.iter().all(|other| other.len() <= own.len()));
    for apple in new {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| variant.lawn.beside(apple.cell, way));
        assert!(neighbours.filter(|cell| !taken.contains(cell)).count() >= 2);
    }
}

#[test]
fn every_meal_leaves_a_fair_lawn_until_it_is_crowded() {
    for mode in ["maze", "portals", "portal-maze"] {
        let mut fullest = 0;
        for seed in 0..30 {
            let (apples, edges) = ([1, 3, 5][seed % 3], ["walls", "wrap"][seed % 2]);
            let query = format!("mode={mode}&size=small&speed=fast&apples={apples}&edges={edges}");
            let mut before = Snake::start(seed as u32, &options(&query));
            let end = played_by_bot(seed as u32, &query, |snake| {
                if snake.body.len() < snake.variant.winning_length() {
                    check_apples(snake);
                }
                let older = snake.apples.iter().filter(|apple| before.apples.contains(apple));
                if let Some(&stone) = snake.stones.get(before.stones.len()) {
                    check_stone(snake, stone, &Vec::from_iter(older.map(|apple| apple.cell)));
                }
                before = snake.clone();
            });
            // Stones are never taken away, so this holds of every earlier lawn too.
            assert!(has_no_dead_end(end.variant.lawn, &end.stones), "{query}, seed {seed}");
            fullest = fullest.max(end.body.len() + end.stones.len());
        }
        assert!(fullest >= if mode == "portals" { 72 } else { 92 }, "{mode}: {fullest}");
    }
}

#[test]
fn no_stone_appears_where_a_waiting_turn_leads() {
    for seed in 0..200 {
        let mut snake = Snake::start(seed, &options("mode=maze&size=small"));
        snake.apples[0].cell = (3, 5);
        step(&mut snake, &[Up, Right]);
        assert!(matches!(snake.stones[..], [(x, y)] if y != 5 || x < 3), "seed {seed}");
    }
}
