//! The endless walls: how they look, how they rise, and the proof that each can be cleared.

use super::super::bot::{self, STEADY};
use super::super::endless::{Blueprint, STAGES, WALLS_PER_STAGE};
use super::super::order::Design;
use super::super::rules::BrickBreaker;
use super::super::wall::{COLUMNS, Cell, Kind, Wall};
use super::any_input;
use crate::play::testing::check_tick_game;
use crate::play::{Game, Options, Run, Status, TICKS_PER_SECOND, TickGame};
use crate::progress::testing::recorded_run;

const LONGEST_CLEAR: u32 = 180 * TICKS_PER_SECOND;
const MOST_TRIES: u32 = 200;

pub fn endless() -> Options {
    Options::from_pairs(&[("order", "endless")])
}

fn of_stage(stage: usize) -> impl Iterator<Item = Blueprint> {
    (0..WALLS_PER_STAGE).map(move |number| Blueprint { stage, number })
}

fn every_blueprint() -> impl Iterator<Item = Blueprint> {
    (0..STAGES).flat_map(of_stage)
}

fn hits(wall: &Wall) -> usize {
    wall.breakable().map(|(_, brick)| usize::from(brick.strength())).sum()
}

/// The first of the bot's tries that clears this wall and loses no life, and the ticks that it takes.
fn proof(blueprint: Blueprint) -> (u32, u32) {
    let mut start = BrickBreaker::start(0, &endless());
    start.design = Design::Endless(blueprint);
    start.raise_wall();
    let clear = |whims| {
        let mut run = Run::of(start.clone());
        bot::play(&mut run, STEADY, whims, |game| {
            game.level > 0 || game.effort.has_lost_a_life || game.ticks >= LONGEST_CLEAR
        });
        (run.game().level > 0).then_some((whims, run.ticks()))
    };
    (0..MOST_TRIES).find_map(clear).unwrap_or_else(|| panic!("the bot cannot clear {blueprint:?}"))
}

/// Plays a seed's first `levels` walls in one run, each by its proof, which must come out to the tick.
fn follow_the_proofs(seed: u32, levels: usize) {
    let mut run = Run::<BrickBreaker>::new(seed, &endless());
    for level in 0..levels {
        let Design::Endless(blueprint) = run.game().design else { panic!("a named wall in Endless") };
        let ((whims, ticks), began) = (proof(blueprint), run.ticks());
        bot::play(&mut run, STEADY, whims, |game| game.level > level || game.effort.has_lost_a_life);
        assert_eq!((run.game().level, run.ticks() - began), (level + 1, ticks), "seed {seed}");
    }
    assert_eq!((run.game().status(), run.game().awards), (Status::Playing, Default::default()));
}

#[test]
#[ignore = "the whole proof, which takes a while"]
fn the_bot_clears_every_endless_wall() {
    for stage in 0..STAGES {
        let (mut tries, mut ticks): (Vec<u32>, Vec<u32>) = of_stage(stage).map(proof).unzip();
        tries.sort_unstable();
        ticks.sort_unstable();
        println!(
            "stage {}: {} hits; first try {}%, at most {} tries; median {} s, at most {} s",
            stage + 1,
            of_stage(stage).map(|it| hits(&it.build())).sum::<usize>() / WALLS_PER_STAGE,
            100 * tries.partition_point(|&whims| whims == 0) / WALLS_PER_STAGE,
            tries[WALLS_PER_STAGE - 1] + 1,
            ticks[WALLS_PER_STAGE / 2] / TICKS_PER_SECOND,
            ticks[WALLS_PER_STAGE - 1] / TICKS_PER_SECOND,
        );
    }
    (0..200).for_each(|seed| follow_the_proofs(seed * 21_474_836, 30));
}

#[test]
fn a_proof_holds_in_a_real_run_whatever_came_before_its_wall() {
    [0, 7, u32::MAX].into_iter().for_each(|seed| follow_the_proofs(seed, STAGES + 3));
}

/// If this fails, seeds deal other walls than they did, and those have not been proved.
#[test]
fn the_walls_are_those_that_were_proved() {
    let mut game = BrickBreaker::start(0, &endless());
    let mut sum = 0_u32;
    for blueprint in every_blueprint() {
        game.design = Design::Endless(blueprint);
        game.raise_wall();
        for (cell, brick) in game.wall.bricks() {
            let power = brick.power.map_or(0, |power| 1 + power as u32);
            let what = 32 * power + 2 * u32::from(brick.strength()) + u32::from(brick.is_breakable());
            let explodes = u32::from(brick.kind == Kind::Explosive);
            sum = sum.wrapping_mul(31).wrapping_add(cell.0 as u32 * 256 + what + 16 * explodes);
        }
    }
    let dealt = [0, 1, 25].map(|level| Blueprint::dealt(1, level).number);
    assert_eq!(
        (sum, dealt, proof(Blueprint { stage: 12, number: 100 })),
        (2_070_947_433, [223, 343, 88], (0, 13_935))
    );
}

#[test]
fn every_wall_is_symmetric_and_each_stage_takes_more_hits_than_the_last() {
    let mut totals = Vec::new();
    for stage in 0..STAGES {
        let walls = Vec::from_iter(of_stage(stage).map(Blueprint::build));
        for wall in &walls {
            let mirror = |cell: Cell| wall.get(Cell::at(COLUMNS - 1 - cell.column(), cell.row()));
            assert!(wall.bricks().all(|(cell, brick)| mirror(cell) == Some(brick)), "{wall:?}");
            assert!(wall.breakable().count() >= 40, "{wall:?}");
        }
        totals.push(walls.iter().map(hits).sum::<usize>());
    }
    assert!(totals.is_sorted() && totals[STAGES - 1] > 2 * totals[0], "{totals:?}");
}

#[test]
fn any_seed_deals_proved_walls_at_any_level_and_ten_shapes_in_ten_levels() {
    for seed in [0, 1, 99, u32::MAX] {
        for level in [0, STAGES - 1, STAGES, 5000] {
            assert!(of_stage(level.min(STAGES - 1)).any(|it| it == Blueprint::dealt(seed, level)));
        }
        let shape = |level| Blueprint::dealt(seed, level).name().split_once(' ').unwrap().1.to_owned();
        assert_eq!(std::collections::BTreeSet::from_iter((3..13).map(shape)).len(), 10);
    }
}

#[test]
fn holds_the_properties_of_every_real_time_game() {
    check_tick_game::<BrickBreaker>(&endless(), any_input);
}

#[test]
fn the_recorded_run_keeps_its_result() {
    let file = include_str!("../../../../tests/fixtures/saves/brick-breaker-endless.json");
    let mut run = recorded_run::<BrickBreaker>(file);
    assert_eq!((run.game().level, run.game().score()), (3, 4600));
    assert!(run.game().has_just_fired());
    run.skip_to(u32::MAX);
    assert_eq!((run.game().status(), run.ticks(), run.game().score()), (Status::Lost, 33_469, 5260));
}
