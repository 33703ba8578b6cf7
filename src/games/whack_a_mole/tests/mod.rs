mod modes;

use super::bot::{careful, round};
use super::rules::{BOMB_COST, Event, MISS_COST, Occupant, Swing, WhackAMole};
use super::schedule::{FIRST_VISIT, HOLES, Pace, REST_TICKS, ROUND_TICKS, STAGE_TICKS, Visit, Visitor, deal};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Notation, Options, Rng, Status, TickGame};
use crate::progress::testing::recorded_run;

fn under_way() -> WhackAMole {
    let mut game = WhackAMole::start(1, &Options::default());
    game.ticks = FIRST_VISIT;
    game
}

/// Empties the holes, brings up `visitors` from the first hole on, and swings.
fn swing(game: &mut WhackAMole, visitors: &[Visitor], holes: &[usize]) -> Vec<Event> {
    game.holes = std::array::from_fn(|hole| {
        let visit =
            Visit { hole, visitor: *visitors.get(hole)?, arrives: game.ticks, deadline: game.ticks + 9 };
        Some(Occupant { visit, hit_at: None })
    });
    let mut events = Vec::new();
    game.tick(&holes.iter().map(|&hole| Swing(hole)).collect::<Vec<_>>(), &mut events);
    events
}

#[test]
fn mashing_loses_to_care() {
    for seed in 0..20 {
        // Slow, and blind to every other second of the round.
        let modest =
            round(seed, |game| if game.ticks / 120 % 2 == 0 { careful(game, 84) } else { Vec::new() });
        for every in [1, 6, 12, 40, 90] {
            let mut rng = Rng::new(seed);
            let mut mashers: [Box<dyn FnMut() -> Vec<Swing>>; 3] = [
                Box::new(|| (0..HOLES).map(Swing).collect()),
                Box::new(|| vec![Swing(4)]),
                Box::new(|| vec![Swing(rng.index(HOLES))]),
            ];
            for masher in &mut mashers {
                let mashed = round(seed, |game| if game.ticks % every == 0 { masher() } else { Vec::new() });
                assert!(mashed.game().score() * 4 < modest.game().score(), "seed {seed}, every {every}");
            }
        }
    }
}

#[test]
fn the_result_has_accuracy_and_mean_reaction() {
    let run = round(1, |game| careful(game, 48));
    assert_eq!((run.ticks(), run.game().status()), (60 * 120, Status::Lost));
    assert_eq!((run.game().accuracy(), run.game().mean_reaction_ms()), (Some(100), Some(400)));
    let idle = round(1, |_| Vec::new());
    assert_eq!((idle.game().accuracy(), idle.game().mean_reaction_ms()), (None, None));
}

#[test]
fn a_mole_counts_once_and_two_fingers_hit_two_moles() {
    let mut game = under_way();
    swing(&mut game, &[Visitor::Mole, Visitor::Golden], &[0, 1, 0]);
    game.tick(&[Swing(1)], &mut Vec::new());
    assert_eq!((game.score(), game.combo, game.accuracy()), (60, 2, Some(100)));
}

#[test]
fn a_combo_multiplies_until_a_miss_or_a_bomb() {
    for (visitors, cost) in [(&[][..], MISS_COST), (&[Visitor::Bomb][..], BOMB_COST)] {
        let mut game = under_way();
        for _ in 0..30 {
            swing(&mut game, &[Visitor::Mole], &[0]);
        }
        assert_eq!((game.score(), game.multiplier()), (1000, 5));
        swing(&mut game, visitors, &[0]);
        assert_eq!((game.score(), game.multiplier(), game.accuracy()), (1000 - cost, 1, Some(96)));
    }
}

#[test]
fn a_mole_can_be_hit_up_to_its_deadline() {
    let first = deal(1, Pace::Normal)[0];
    for (tick, hits) in [(first.arrives, 1), (first.deadline - 1, 1), (first.deadline, 0), (0, 0)] {
        let run = round(1, |game| if game.ticks == tick { vec![Swing(first.hole)] } else { Vec::new() });
        assert_eq!(run.game().hits, hits);
        assert_eq!(run.game().accuracy().is_none(), tick == 0, "the starting tap is no swing");
    }
}

#[test]
fn each_stage_has_shorter_stays_and_more_up_at_once() {
    let (mut stays, mut crowds) = ([0; 4], [0; 4]);
    for seed in 0..100 {
        let visits = deal(seed, Pace::Normal);
        assert_eq!(visits.iter().filter(|visit| visit.visitor == Visitor::Golden).count(), 4);
        for (index, visit) in visits.iter().enumerate() {
            let earlier = &visits[..index];
            assert!(
                earlier
                    .iter()
                    .all(|old| old.hole != visit.hole || old.deadline + REST_TICKS <= visit.arrives)
            );
            assert!(visit.deadline <= ROUND_TICKS);
            let stage = (visit.arrives / STAGE_TICKS) as usize;
            stays[stage] = stays[stage].max(visit.deadline - visit.arrives);
            crowds[stage] =
                crowds[stage].max(1 + earlier.iter().filter(|old| old.deadline > visit.arrives).count());
        }
    }
    assert!(stays.is_sorted_by(|earlier, later| earlier > later), "{stays:?}");
    assert_eq!(crowds, [2, 3, 4, 5]);
}

#[test]
fn no_mole_outlives_its_round() {
    assert_eq!(round(1, |game| careful(game, 90)).game().holes, [None; HOLES]);
    let visits = deal(2, Pace::Normal);
    round(2, |game| {
        assert!(game.holes.iter().flatten().all(|occupant| visits.contains(&occupant.visit)));
        Vec::new()
    });
}

#[test]
fn holds_the_properties_of_every_real_time_game() {
    check_tick_game::<WhackAMole>(&Options::default(), |rng| Swing(rng.index(HOLES)));
    assert_eq!(["0", "1", "9", "10"].map(Swing::read), [None, Some(Swing(0)), Some(Swing(8)), None]);
}

/// The browser tests play the same file, and expect the same figures.
#[test]
fn the_recorded_run_keeps_its_result() {
    let mut run =
        recorded_run::<WhackAMole>(include_str!("../../../../tests/fixtures/saves/whack-a-mole.json"));
    assert_eq!((run.game().status(), run.game().score()), (Status::Playing, 3125));
    run.skip_to(u32::MAX);
    assert_eq!((run.ticks(), run.game().score()), (7200, 3125));
    assert_eq!((run.game().accuracy(), run.game().mean_reaction_ms()), (Some(98), Some(450)));
}
