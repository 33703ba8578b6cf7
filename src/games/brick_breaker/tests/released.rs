//! What each dealer deals, and how that plays, which never changes once it is released.

use super::super::input::Input;
use super::super::rules::BrickBreaker;
use crate::games::catalog;
use crate::play::{Day, Game, Options, Rng, Setup, TickGame};

/// The score, ticks and bricks of a paddle that stays near the lowest ball and launches all the time.
fn shadowed(seed: u32, options: &Options) -> (u32, u32, u32) {
    let (mut game, mut rng) = (BrickBreaker::start(seed, options), Rng::new(seed));
    while !game.status().is_over() && game.ticks < 60_000 {
        let lowest = game.balls.iter().map(|ball| ball.at).max_by(|one, other| one.y.total_cmp(&other.y));
        let x = lowest.map_or(0.0, |at| at.x) + f64::from(rng.between(-40, 40));
        game.tick(&[Input::Aim(x as u16), Input::Launch], &mut Vec::new());
    }
    (game.score(), game.ticks, game.broken)
}

fn daily(date: &str) -> Setup {
    Setup::daily(catalog::find("brick-breaker").unwrap(), Day::parse(date).unwrap())
}

#[test]
fn released_seeds_and_dailies_play_as_they_did() {
    let seeded =
        |seed, level| Setup { seed, options: Options::from_pairs(&[("level", level)]), ..Setup::default() };
    let setups = [seeded(1, "1"), seeded(2, "7"), seeded(3, "14"), daily("2024-01-01"), daily("2026-12-31")];
    assert_eq!(
        setups.map(|setup| shadowed(setup.seed, &setup.options)),
        [
            (17690, 60000, 535),
            (12500, 60000, 405),
            (11910, 19382, 177),
            (20100, 60000, 511),
            (14630, 60000, 406)
        ]
    );
}

#[test]
fn the_second_dealer_deals_the_dailies_from_its_date() {
    assert_eq!(["2027-01-31", "2027-02-01"].map(|date| daily(date).dealer()), [1, 2]);
    let Setup { seed, options, .. } = daily("2027-02-01");
    assert_eq!(shadowed(seed, &options), (9770, 60000, 366));
}
