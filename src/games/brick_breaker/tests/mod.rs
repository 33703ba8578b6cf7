mod endless;
mod laser;
mod released;
mod stars;
mod tuning;

use super::ball::{Ball, RADIUS, return_heading};
use super::bot::STEADY;
use super::input::Input;
use super::levels::LEVELS;
use super::paddle::{PADDLE_TOP, Side};
use super::powers::Power;
use super::rules::{BrickBreaker, Capsule, Event, MOST_BALLS, MOST_LIVES};
use super::wall::{BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, Cell, ROWS, Wall};
use super::{Point, WIDTH, bot};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Options, Rng, Run, Status, TickGame};
use crate::progress::testing::recorded_run;

fn at_level(level: usize) -> Options {
    Options::from_pairs(&[("level", &level.to_string())])
}

/// A ball heading `degrees` clockwise from straight up.
fn ball(x: f64, y: f64, degrees: f64) -> Ball {
    let angle = degrees.to_radians();
    Ball::flying(Point { x, y }, Point { x: angle.sin(), y: -angle.cos() })
}

fn any_input(rng: &mut Rng) -> Input {
    let side = if rng.chance(1, 2) { Side::Left } else { Side::Right };
    let aim = if rng.chance(1, 9) { u16::MAX } else { rng.below(416) as u16 };
    [Input::Aim(aim), Input::Press(side), Input::Release(side), Input::Launch][rng.index(4)]
}

fn scene(rows: &str, ball: Ball) -> BrickBreaker {
    let mut game = BrickBreaker::start(1, &Options::default());
    game.wall = Wall::read(rows);
    game.balls = vec![ball];
    game
}

fn wait(game: &mut BrickBreaker, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.tick(&[], &mut events);
    }
    events
}

/// The ball after flying `reach` in one tick, and what happened.
fn flown(rows: &str, mut ball: Ball, reach: f64) -> (Ball, Vec<Event>) {
    let mut events = Vec::new();
    scene(rows, ball).fly(&mut ball, reach, &mut events);
    (ball, events)
}

fn assert_in_the_open(ball: &Ball, wall: &Wall) {
    let Point { x, y } = ball.at;
    let reach = RADIUS - 1e-6;
    assert!(x >= reach && x <= WIDTH - reach && y >= reach, "{ball:?} left the field");
    for (cell, _) in wall.bricks() {
        let centre = cell.centre();
        let inside = (centre.x - x).abs() < BRICK_WIDTH / 2.0 + reach
            && (centre.y - y).abs() < BRICK_HEIGHT / 2.0 + reach;
        assert!(!inside, "{ball:?} is inside {cell:?}");
    }
}

#[test]
fn levels_are_well_formed() {
    for level in &LEVELS {
        let rows: Vec<&str> = level.rows.split_whitespace().collect();
        assert!(rows.len() <= ROWS && rows.iter().all(|row| row.len() == COLUMNS), "{}", level.name);
        let drawn = rows.concat().replace('.', "").len();
        assert_eq!(Wall::read(level.rows).bricks().count(), drawn, "{}", level.name);
    }
}

#[test]
fn a_bot_clears_every_level() {
    for (level, design) in LEVELS.iter().enumerate() {
        for seed in 0..4 {
            let mut run = Run::<BrickBreaker>::new(seed, &at_level(level + 1));
            bot::play(&mut run, STEADY, 7, |game| game.level > level || game.ticks > 5 * 60 * 120);
            assert!(run.game().level > level || run.game().has_won(), "{}, seed {seed}", design.name);
        }
    }
}

#[test]
fn a_whole_run_is_won_with_every_ball_in_the_open() {
    let mut run = Run::<BrickBreaker>::new(3, &Options::from_pairs(&[("order", "shuffled")]));
    let mut seen = Vec::new();
    bot::play(&mut run, STEADY, 7, |game| {
        game.balls.iter().for_each(|ball| assert_in_the_open(ball, &game.wall));
        if !seen.contains(&game.design.name()) {
            seen.push(game.design.name());
        }
        false
    });
    assert_eq!(run.game().status(), Status::Won);
    assert_eq!(seen.len(), LEVELS.len());
    assert_ne!(seen, LEVELS.iter().map(|level| level.name).collect::<Vec<_>>());
}

#[test]
fn no_speed_takes_a_ball_into_a_brick_or_out_of_the_field() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let rows: String = (0..COLUMNS * ROWS).map(|_| *rng.pick(b"......##3r").unwrap() as char).collect();
        // Whole positions and diagonals land exactly on corners and seams.
        let degrees = if seed % 2 == 0 { 45.0 } else { rng.unit() * 140.0 - 70.0 };
        let mut ball = ball(f64::from(rng.between(3, 200) * 2), 300.0, degrees);
        let mut game = scene(&rows, ball);
        game.paddle.half_width = WIDTH;
        if seed % 5 == 0 {
            game.grant(Power::Fireball);
        }
        for _ in 0..200 {
            game.fly(&mut ball, *rng.pick(&[2.0, 5.0, 30.0, 400.0]).unwrap(), &mut Vec::new());
            assert_in_the_open(&ball, &game.wall);
            assert!(ball.at.y < PADDLE_TOP, "seed {seed}: through the paddle");
            assert!((ball.heading.x.hypot(ball.heading.y) - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_seam_hit_from_below_is_one_bounce_down() {
    for degrees in [0.0_f64, 20.0, -20.0, 45.0, -45.0] {
        // On the seam at x = 64, and with either side of the ball exactly on it.
        for x in [58.0, 63.0, 64.0, 70.0] {
            let before = ball(x - 10.0 * degrees.to_radians().tan(), 36.0, degrees);
            let (after, events) = flown(".rr", before, 20.0);
            assert_eq!(after.heading, Point { y: -before.heading.y, ..before.heading }, "{x} at {degrees}°");
            assert_eq!(events.len(), 1);
        }
    }
}

#[test]
fn a_seam_hit_breaks_the_brick_that_the_ball_covers_more() {
    for (x, column) in [(62.0, 1), (66.0, 2)] {
        let (_, events) = flown(".rr", ball(x, 30.0, 0.0), 10.0);
        assert!(matches!(events[..], [Event::Broke { cell, .. }] if cell == Cell(column)));
    }
}

#[test]
fn corners_bounce_off_the_face_that_was_met() {
    let rows = "............. ............. ..#..........";
    // The ball touches this brick when its centre is in 58..102 by 34..66.
    for (x, y, down) in [(48.5, 76.0, true), (48.0, 76.0, true), (47.5, 75.0, false)] {
        let (after, _) = flown(rows, ball(x, y, 45.0), 20.0);
        assert_eq!((after.heading.y > 0.0, after.heading.x > 0.0), (down, down), "from {x}, {y}");
    }
    let (after, _) = flown(".##.......... ..#..........", ball(48.0, 36.0, 45.0), 20.0);
    assert!(after.heading.x < 0.0 && after.heading.y > 0.0, "an inside corner sends it back");
}

#[test]
fn a_tick_longer_than_a_brick_is_thick_still_bounces() {
    let (after, events) = flown(".r........... .a...........", ball(48.0, 60.0, 0.0), 100.0);
    assert_eq!(after.at, Point { x: 48.0, y: 132.0 });
    assert!(matches!(events[..], [Event::Broke { cell, .. }] if cell == Cell::at(1, 1)));
}

#[test]
fn a_flat_ball_is_steeper_after_its_next_bounce() {
    for degrees in [88.0, 92.0, -88.0, -92.0, 90.0] {
        let (after, _) = flown("r", ball(208.0, 300.0, degrees), 250.0);
        assert!(after.heading.y.abs() > 0.3, "{degrees}°");
    }
}

#[test]
fn a_rally_with_a_still_paddle_does_not_repeat() {
    let mut game = scene("r", ball(208.0, 300.0, 0.0));
    let events = wait(&mut game, 40 * 120);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Returned(at) if at.x != 208.0) || *event == Event::LifeLost)
    );
}

#[test]
fn the_place_on_the_paddle_sets_the_angle() {
    for (offset, degrees) in [(0.0, 0.0), (19.0, 33.75), (-38.0, -67.5), (43.0, 67.5)] {
        let (after, _) = flown("r", ball(208.0 + offset, 530.0, 180.0), 10.0);
        assert!((after.heading.x.atan2(-after.heading.y).to_degrees() - degrees).abs() < 1e-6);
    }
    assert!(flown("r", ball(253.0, 530.0, 180.0), 10.0).0.heading.y > 0.0);
    assert_eq!(return_heading(9.0), return_heading(1.0));
}

#[test]
fn each_kind_of_brick_takes_its_hits() {
    for (rows, hits) in [(".r", Some(1)), (".2", Some(2)), (".3", Some(3)), (".*", Some(1)), (".#", None)] {
        let mut game = scene(rows, ball(0.0, 0.0, 0.0));
        let broke_on = (1..9).find(|_| {
            game.fly(&mut ball(48.0, 30.0, 0.0), 10.0, &mut Vec::new());
            game.wall.get(Cell(1)).is_none()
        });
        assert_eq!(broke_on, hits, "{rows}");
    }
}

#[test]
fn explosions_spread_and_spare_steel() {
    let mut game = scene("3#3rr.......r r**r.........", ball(48.0, 50.0, 0.0));
    wait(&mut game, 30);
    let left: Vec<usize> = game.wall.bricks().map(|(cell, _)| cell.0).collect();
    assert_eq!(left, [1, 4, 12]);
    assert!(game.speed() > BrickBreaker::start(1, &Options::default()).speed(), "a hit quickens the ball");
}

#[test]
fn a_fireball_burns_through_all_but_steel() {
    let mut game = scene(".#..........r .3........... .r...........", ball(48.0, 70.0, 0.0));
    game.grant(Power::Fireball);
    wait(&mut game, 30);
    assert_eq!(game.wall.bricks().count(), 2);
    assert!(game.balls[0].heading.y > 0.0);
}

#[test]
fn power_ups_are_caught_and_run_out_on_game_time() {
    for power in Power::TIMED {
        let mut game = scene("r", ball(208.0, 300.0, 0.0));
        game.capsules = [208.0, 20.0].map(|x| Capsule { at: Point { x, y: 535.0 }, power }).to_vec();
        assert_eq!(wait(&mut game, 1), [Event::Caught(power)]);
        wait(&mut game, power.duration() - 1);
        assert_eq!(game.timers.left(power), 1);
        assert_eq!(game.paddle.half_width > 38.0, power == Power::Wide);
        wait(&mut game, 30);
        assert!(!game.timers.is_on(power) && game.paddle.half_width == 38.0);
    }
}

#[test]
fn slow_slows_and_gifts_have_limits() {
    let mut game = scene("r", ball(208.0, 300.0, 170.0));
    let speed = game.speed();
    game.grant(Power::Slow);
    assert!(game.speed() < 0.7 * speed);
    game.grant(Power::MultiBall);
    assert_eq!(game.balls.len(), 3);
    for _ in 0..9 {
        game.grant(Power::MultiBall);
        game.grant(Power::ExtraLife);
    }
    assert_eq!((game.balls.len(), game.lives), (MOST_BALLS, MOST_LIVES));
}

#[test]
fn a_sticky_paddle_carries_the_ball_until_it_is_launched() {
    let mut game = scene("r", ball(227.0, 530.0, 180.0));
    game.grant(Power::Sticky);
    wait(&mut game, 10);
    game.tick(&[Input::Aim(100)], &mut Vec::new());
    assert!((game.balls[0].at.x - 119.0).abs() < 1e-9);
    game.tick(&[Input::Launch], &mut Vec::new());
    wait(&mut game, 10);
    assert!(game.balls[0].at.y < 520.0);
}

#[test]
fn only_the_last_ball_costs_a_life() {
    let mut game = scene("r", ball(20.0, 590.0, 180.0));
    game.balls.push(ball(20.0, 500.0, 180.0));
    assert_eq!(wait(&mut game, 20), []);
    assert_eq!(wait(&mut game, 40), [Event::LifeLost]);
    assert_eq!((game.lives, game.balls.len()), (2, 1));
}

#[test]
fn the_last_key_pressed_steers_and_the_other_takes_over() {
    let mut game = BrickBreaker::start(1, &Options::default());
    game.tick(&[Input::Press(Side::Right), Input::Press(Side::Left)], &mut Vec::new());
    assert!(game.paddle.x < 208.0);
    game.tick(&[Input::Release(Side::Left)], &mut Vec::new());
    wait(&mut game, 120);
    assert_eq!(game.paddle.x, WIDTH - 38.0);
    assert_eq!(game.releases(), [Input::Release(Side::Right)]);
}

#[test]
fn a_run_goes_on_from_its_level_and_wins_no_life_back() {
    let options = Options::default();
    let resumed = |run: &Run<BrickBreaker>| {
        Run::<BrickBreaker>::load(1, &options, &run.inputs_text(), run.game().resume_tick().unwrap()).unwrap()
    };
    let mut run = Run::<BrickBreaker>::new(1, &options);
    bot::play(&mut run, STEADY, 7, |game| game.level == 1);
    let at_the_start = run.game().clone();
    bot::play(&mut run, STEADY, 7, |game| game.broken > at_the_start.broken + 3);
    assert_eq!(resumed(&run).game(), &at_the_start);

    run.queue(run.ticks(), Input::Aim(0));
    while run.game().lives >= at_the_start.lives {
        run.step(&mut Vec::new());
    }
    run.skip_to(run.ticks() + 100);
    assert_eq!(resumed(&run).game().lives, at_the_start.lives - 1);
}

#[test]
fn holds_the_properties_of_every_real_time_game() {
    check_tick_game::<BrickBreaker>(&at_level(4), any_input);
}

/// The browser tests play the same file, and expect the same figures.
#[test]
fn the_recorded_run_keeps_its_result() {
    let mut run =
        recorded_run::<BrickBreaker>(include_str!("../../../../tests/fixtures/saves/brick-breaker.json"));
    assert_eq!((run.game().status(), run.game().score()), (Status::Playing, 5670));
    run.skip_to(u32::MAX);
    assert_eq!((run.ticks(), run.game().score()), (16367, 5690));
}
