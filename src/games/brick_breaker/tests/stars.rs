use super::super::bot::PRACTISED;
use super::super::levels::LEVELS;
use super::super::rules::BrickBreaker;
use super::super::stars::{Award, marks_of};
use super::super::wall::Wall;
use super::tuning::three_star_times;
use super::{at_level, ball, wait};
use crate::play::{Game, Options, TICKS_PER_SECOND, TickGame};

/// Leaves one brick, and breaks it in one tick.
fn clear(game: &mut BrickBreaker) -> Award {
    (game.wall, game.balls) = (Wall::read(".r"), vec![ball(48.0, 27.0, 0.0)]);
    wait(game, 1);
    game.latest_award().unwrap()
}

fn lose_a_life(game: &mut BrickBreaker) {
    game.balls = vec![ball(20.0, 700.0, 180.0)];
    wait(game, 1);
}

#[test]
fn one_star_clears_two_lose_no_life_and_three_are_also_in_time() {
    let par = LEVELS[2].par_seconds * TICKS_PER_SECOND;
    for (ticks, loses, stars) in [(par, false, 3), (par + 1, false, 2), (1, true, 1), (par + 1, true, 1)] {
        let mut game = BrickBreaker::start(1, &at_level(3));
        if loses {
            lose_a_life(&mut game);
        }
        game.effort.ticks = ticks - 1;
        assert_eq!(clear(&mut game), Award { stars, score: 510 }, "{ticks} ticks");
    }
}

#[test]
fn the_wait_before_a_serve_is_not_timed() {
    let mut game = BrickBreaker::start(1, &Options::default());
    wait(&mut game, 6 * TICKS_PER_SECOND);
    assert_eq!(game.effort.ticks, TICKS_PER_SECOND - 1);
}

#[test]
fn each_wall_of_a_run_is_judged_alone_and_a_loss_takes_nothing_back() {
    let mut game = BrickBreaker::start(1, &at_level(2));
    lose_a_life(&mut game);
    assert_eq!([clear(&mut game).stars, clear(&mut game).stars], [1, 3]);
    (0..2).for_each(|_| lose_a_life(&mut game));
    assert!(game.status().is_over());
    let marks = marks_of(&game.awards);
    let marks = Vec::from_iter(marks.iter().map(|(name, value)| (name.as_str(), *value)));
    assert_eq!(marks, [("2.stars", 1), ("2.score", 510), ("3.stars", 3), ("3.score", 510)]);
}

#[test]
fn a_shuffled_wall_earns_under_its_own_name_and_the_last_without_the_spare_lives() {
    let mut game = BrickBreaker::start(3, &Options::from_pairs(&[("order", "shuffled")]));
    let name = game.design.name();
    clear(&mut game);
    assert_eq!(LEVELS[game.awards.iter().position(Option::is_some).unwrap()].name, name);
    assert_ne!(name, LEVELS[0].name);

    let mut game = BrickBreaker::start(3, &at_level(15));
    assert_eq!((clear(&mut game).score, game.score()), (510, 3510));
}

#[test]
fn stored_marks_are_read_by_wall_and_never_show_more_than_three_stars() {
    let marks = Options::from_pairs(&[("1.stars", "9"), ("1.score", "2140"), ("2.stars", "x")]);
    assert_eq!(
        [0, 1].map(|index| Award::kept(&marks, index)),
        [Award { stars: 3, score: 2140 }, Award::default()]
    );
}

#[test]
fn a_practised_bot_earns_three_stars_on_every_wall_but_not_often() {
    for (index, level) in LEVELS.iter().enumerate() {
        let times = three_star_times(index, PRACTISED, 30);
        assert!((1..=12).contains(&times), "{}: {times} of 30", level.name);
    }
}
