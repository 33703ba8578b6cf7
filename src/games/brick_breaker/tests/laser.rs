use super::super::Point;
use super::super::input::Input;
use super::super::powers::Power;
use super::super::rules::laser::RELOAD_TICKS;
use super::super::rules::{BrickBreaker, Event};
use super::super::wall::{Cell, Kind};
use super::{ball, scene, wait};
use crate::play::{Options, TickGame};

/// The guns are under columns 5 and 7, and the ball is out of the way for two seconds.
fn armed(rows: &str) -> BrickBreaker {
    let mut game = scene(rows, ball(400.0, 520.0, 0.0));
    game.grant(Power::Laser);
    game
}

fn press(game: &mut BrickBreaker) -> Vec<Event> {
    let mut events = Vec::new();
    game.tick(&[Input::Launch], &mut events);
    events
}

#[test]
fn each_bolt_is_one_hit_on_the_first_brick_in_its_way() {
    let mut game = armed("r....r.r..... .....3.r.....");
    let speed = game.speed();
    assert_eq!(press(&mut game), [Event::Launched]);
    let events = wait(&mut game, 90);
    assert!(matches!(events[..], [Event::Struck(_, Kind::Tough(3)), Event::Broke { points: 10, .. }]));
    assert_eq!(Vec::from_iter(game.wall.bricks().map(|(cell, _)| cell.0)), [0, 5, 7, 18]);
    assert_eq!((game.laser.bolts.len(), game.speed()), (0, speed));
}

#[test]
fn steel_stops_a_bolt_and_a_miss_leaves_the_field() {
    let mut game = armed("r....r....... .....#.......");
    press(&mut game);
    assert_eq!(wait(&mut game, 90), [Event::Struck(Cell(18), Kind::Steel)]);
    assert!(game.laser.bolts.is_empty());
}

#[test]
fn a_press_during_a_reload_fires_once_at_its_end() {
    let mut game = armed("r");
    let shots = (0..10).flat_map(|_| press(&mut game)).count();
    assert_eq!((shots, wait(&mut game, RELOAD_TICKS - 10).len()), (1, 0));
    assert_eq!(wait(&mut game, 1), [Event::Launched]);
    assert!(game.has_just_fired() && wait(&mut game, 2 * RELOAD_TICKS).is_empty());
}

#[test]
fn it_fires_only_while_it_lasts_and_goes_with_a_life() {
    assert_eq!(press(&mut scene("r", ball(400.0, 520.0, 0.0))), []);
    let mut game = armed(".....r.......");
    press(&mut game);
    game.balls[0].at = Point { x: 20.0, y: 700.0 };
    assert_eq!(wait(&mut game, 100), [Event::LifeLost]);
    assert!(!game.timers.is_on(Power::Laser));
}

#[test]
fn a_bolt_can_clear_a_wall_and_the_other_harms_none_of_the_next() {
    let mut game = armed("............. ............. .....r.......");
    press(&mut game);
    assert!(matches!(wait(&mut game, 120)[..], [Event::Broke { .. }, Event::Cleared { .. }]));
}

#[test]
fn only_the_second_dealer_and_endless_hide_lasers() {
    let walls_with_one = |pairs: &[(&str, &str)]| {
        let walls = (0..100).map(|seed| BrickBreaker::start(seed, &Options::from_pairs(pairs)).wall);
        walls.filter(|wall| wall.bricks().any(|(_, brick)| brick.power == Some(Power::Laser))).count()
    };
    assert_eq!(walls_with_one(&[]), 0);
    assert!(walls_with_one(&[("v", "2")]) > 40 && walls_with_one(&[("order", "endless")]) > 40);
}
