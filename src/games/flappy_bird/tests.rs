use super::bot;
use super::rules::Input::{Flap, Wait};
use super::rules::{BIRD_X, Event, FlappyBird, GAP, GROUND, Medal, Phase, pace};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Options, Run, Status, TickGame};
use crate::progress::testing::recorded_run;

fn start(seed: u32) -> FlappyBird {
    FlappyBird::start(seed, &Options::default())
}

#[test]
fn a_flap_rises_81_px_in_three_tenths_of_a_second_whatever_the_speed_before() {
    for fall_speed in [-300.0, 0.0, 700.0] {
        let mut game = start(1);
        game.fall_speed = fall_speed;
        game.tick(&[Flap, Flap], &mut Vec::new());
        (1..36).for_each(|_| game.tick(&[], &mut Vec::new()));
        assert!((game.y - (280.0 - 81.0)).abs() < 1e-9 && game.fall_speed.abs() < 1e-9);
    }
}

#[test]
fn a_bot_passes_200_pipes_on_each_of_100_seeds() {
    for seed in 0..100 {
        let mut run = Run::<FlappyBird>::new(seed, &Options::default());
        bot::play(&mut run, 200);
        assert_eq!(run.game().score(), 200, "seed {seed}");
        assert!(run.game().pipes.len() < 10);
    }
}

#[test]
fn flapping_every_100_ms_cannot_pass_above_a_pipe() {
    for seed in 0..50 {
        let mut game = start(seed);
        for tick in 0..1000 {
            game.tick(if tick % 12 == 0 { &[Flap] } else { &[] }, &mut Vec::new());
            assert!(game.y > 0.0);
        }
        assert_eq!((game.status(), game.score()), (Status::Lost, 0));
    }
}

#[test]
fn a_crash_is_a_fall_that_no_flap_can_save() {
    let mut game = start(1);
    (game.y, game.distance) = (60.0, 330.0);
    let mut events = Vec::new();
    game.tick(&[], &mut events);
    assert_eq!((game.phase, game.status()), (Phase::Falling, Status::Playing));
    let distance = game.distance;
    while game.status() == Status::Playing {
        game.tick(&[Flap], &mut events);
    }
    assert_eq!(events, [Event::Crashed, Event::Landed]);
    assert!(game.distance == distance && game.y < GROUND);
}

#[test]
fn collision_is_a_little_kinder_than_the_drawing() {
    // The drawn bird reaches 12 px below its middle.
    for (overlap, phase) in [(1.0, Phase::Flying), (3.0, Phase::Falling)] {
        let mut game = start(1);
        game.distance = game.pipes[0].left(0.0) - BIRD_X;
        game.y = game.pipes[0].gap_y + GAP / 2.0 - 12.0 + overlap;
        game.tick(&[], &mut Vec::new());
        assert_eq!(game.phase, phase);
    }
}

#[test]
fn after_a_pause_the_bird_waits_for_a_flap_or_for_a_second() {
    for (flap_at, moves_at) in [(30, 30), (999, 120)] {
        let mut game = start(1);
        game.tick(&[], &mut Vec::new());
        let y = game.y;
        game.tick(&game.releases(), &mut Vec::new());
        let moved = (1..200).find(|&tick| {
            game.tick(if tick == flap_at { &[Flap] } else { &[] }, &mut Vec::new());
            game.y != y
        });
        assert_eq!(moved, Some(moves_at));
    }
}

#[test]
fn pace_and_medals_go_by_tens() {
    assert_eq!([0, 9, 10, 69, 70, 999].map(pace), [150.0, 150.0, 160.0, 210.0, 220.0, 220.0]);
    let medals = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold), Some(Medal::Platinum)];
    assert_eq!([9, 10, 29, 30, 400].map(Medal::earned), medals);
}

#[test]
fn holds_the_properties_of_every_real_time_game() {
    check_tick_game::<FlappyBird>(&Options::default(), |rng| if rng.chance(1, 9) { Wait } else { Flap });
}

/// The browser tests play the same file, and expect the same figures.
#[test]
fn the_recorded_run_keeps_its_result() {
    let mut run = recorded_run::<FlappyBird>(include_str!("../../../tests/fixtures/saves/flappy-bird.json"));
    assert_eq!((run.game().status(), run.game().score()), (Status::Playing, 12));
    run.skip_to(u32::MAX);
    assert_eq!((run.ticks(), run.game().score()), (2294, 12));
}
