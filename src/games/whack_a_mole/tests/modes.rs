//! The gentle pace and the endless mode.

use super::super::about::ABOUT;
use super::super::bot::{AVERAGE, CHILD, Person, QUICK, SLOW, careful};
use super::super::round::{BREATHER_TICKS, Happening, Loss, Round};
use super::super::rules::{Event, Swing, WhackAMole};
use super::super::schedule::{Dealer, HOLES, Pace, REST_TICKS, Visit, Visitor, deal};
use crate::play::testing::check_tick_game;
use crate::play::{Game, Run, Status, TICKS_PER_SECOND};
use crate::progress::testing::recorded_run;

const MODES: [&str; 4] = ["", "pace=gentle", "mode=endless", "mode=endless&pace=gentle"];

/// Plays to the end, and gives all that happened with the tick of each.
fn play(seed: u32, mode: &str, swings: impl Fn(&WhackAMole) -> Vec<Swing>) -> (Round, Vec<(u32, Happening)>) {
    let (mut run, mut story) = (Run::<Round>::new(seed, &ABOUT.mode_options(mode)), Vec::new());
    let mut happenings = Vec::new();
    while run.step(&mut happenings) {
        story.extend(happenings.drain(..).map(|happening| (run.ticks(), happening)));
        swings(&run.game().lawn).into_iter().for_each(|swing| run.queue(run.ticks(), swing));
    }
    (run.game().clone(), story)
}

fn losses(story: &[(u32, Happening)]) -> Vec<Loss> {
    story
        .iter()
        .filter_map(|(_, it)| if let Happening::LifeLost(loss) = it { Some(*loss) } else { None })
        .collect()
}

/// Swings at whoever `is_wanted`, a quarter of a second after they come up.
fn at(game: &WhackAMole, is_wanted: impl Fn(Visitor) -> bool) -> Vec<Swing> {
    let visits = game.holes.iter().flatten().map(|occupant| occupant.visit);
    visits
        .filter(|it| is_wanted(it.visitor) && it.arrives + 30 == game.ticks)
        .map(|it| Swing(it.hole))
        .collect()
}

#[test]
fn the_released_round_keeps_its_records_and_plays_as_before() {
    assert_eq!(MODES.map(|mode| ABOUT.mode(&ABOUT.mode_options(mode))), MODES);
    assert_eq!(ABOUT.mode(&ABOUT.daily_options()), "");
    let file = include_str!("../../../../tests/fixtures/saves/whack-a-mole.json");
    assert_eq!(&recorded_run::<Round>(file).game().lawn, recorded_run::<WhackAMole>(file).game());
}

#[test]
fn golden_deals() {
    let fingerprint = |visits: &dyn Fn(u32) -> Vec<Visit>| {
        let numbers = |it: Visit| [it.hole as u32, it.visitor as u32, it.arrives, it.deadline];
        (0..50)
            .flat_map(visits)
            .flat_map(numbers)
            .fold(0_u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it))
    };
    let found = [Pace::Normal, Pace::Gentle].map(|pace| {
        let endless = |seed| {
            let mut dealer = Dealer::new(seed, pace);
            (0..12).flat_map(|_| dealer.deal_on()).collect()
        };
        (fingerprint(&|seed| deal(seed, pace)), fingerprint(&endless))
    });
    assert_eq!(found, [(3_127_787_323, 3_274_355_171), (676_429_373, 1_090_671_989)]);
}

#[test]
fn a_mole_that_gets_away_or_a_bomb_costs_a_life_and_a_breather_follows() {
    for seed in 0..5 {
        let idle = play(seed, "mode=endless", |_| Vec::new());
        let reckless = play(seed, "mode=endless", |game| at(game, |_| true));
        for ((round, story), culprit) in [(idle, Visitor::Mole), (reckless, Visitor::Bomb)] {
            let losses = losses(&story);
            assert_eq!(Vec::from_iter(losses.iter().map(|loss| loss.visitor)), [culprit; 3]);
            assert_eq!((round.status(), round.lives(), round.lawn.combo), (Status::Lost, Some(0), 0));
            assert_eq!(round.fresh_loss(), losses.last().copied());
            for (tick, _) in story.iter().filter(|it| matches!(it.1, Happening::OnLawn(Event::Appeared(_)))) {
                assert!(losses.iter().all(|loss| !(loss.tick..loss.tick + BREATHER_TICKS).contains(tick)));
            }
        }
    }
}

#[test]
fn a_golden_mole_and_an_empty_hole_cost_no_life() {
    let (_, story) = play(1, "mode=endless", |game| {
        let empty = game.holes.iter().position(Option::is_none).filter(|_| game.ticks % 100 == 0);
        at(game, |visitor| visitor == Visitor::Mole).into_iter().chain(empty.map(Swing)).collect()
    });
    assert!(losses(&story)[0].tick > 300 * TICKS_PER_SECOND, "only the pace ends it");
}

#[test]
fn a_mole_can_be_saved_on_its_last_tick_and_a_later_swing_counts_for_nothing() {
    let first = Dealer::new(1, Pace::Normal).deal_on()[0];
    for (tick, accuracy) in [(first.deadline - 1, Some(100)), (first.deadline, None)] {
        let (round, story) =
            play(1, "mode=endless", |game| Vec::from_iter((game.ticks == tick).then_some(Swing(first.hole))));
        assert_eq!(round.lawn.accuracy(), accuracy);
        assert_eq!(losses(&story)[0].tick == first.deadline, accuracy.is_none());
    }
}

#[test]
fn the_pace_rises_until_no_hand_keeps_up() {
    for (mode, pace) in [("mode=endless", Pace::Normal), ("mode=endless&pace=gentle", Pace::Gentle)] {
        let mut dealer = Dealer::new(3, pace);
        let stages = Vec::from_iter((0..70).map(|_| dealer.deal_on()));
        let stay = |visits: &Vec<Visit>| visits.iter().map(|it| it.deadline - it.arrives).max();
        assert!(stages[..25].iter().map(stay).is_sorted_by(|earlier, later| earlier > later));
        let mut free_at = [0; HOLES];
        for visit in stages.iter().flatten() {
            assert!(free_at[visit.hole] <= visit.arrives);
            free_at[visit.hole] = visit.deadline + REST_TICKS;
        }
        // Any number of hands, each faster than a sprinter off the blocks.
        let (round, _) = play(3, mode, |game| careful(game, 12));
        assert!(round.lawn.ticks < 15 * 60 * TICKS_PER_SECOND, "{mode}");
    }
}

#[test]
fn at_the_gentle_pace_a_blunder_costs_the_combo_alone_and_care_still_beats_mashing() {
    let (masher, story) = play(1, "pace=gentle", |game| {
        Vec::from_iter((game.ticks % 20 == 0).then_some(0..HOLES).into_iter().flatten().map(Swing))
    });
    let points = story
        .iter()
        .map(|(_, it)| if let Happening::OnLawn(Event::Hit { points, .. }) = it { *points } else { 0 });
    assert_eq!(masher.score(), points.sum::<u32>());
    assert!(masher.score() * 2 < play(1, "pace=gentle", |game| careful(game, 120)).0.score());
}

/// The medians of the seconds played, the share of moles hit in percent, and the score.
fn typical(person: Person, mode: &str, seeds: u32) -> [u32; 3] {
    let options = ABOUT.mode_options(mode);
    let results = Vec::from_iter((0..seeds).map(|seed| {
        let run = person.play(seed, &options);
        let moles = deal(seed, Pace::of(&options)).iter().filter(|it| it.visitor != Visitor::Bomb).count();
        let share = if run.game().lives().is_none() { run.game().lawn.hits * 100 / moles as u32 } else { 0 };
        [run.ticks() / TICKS_PER_SECOND, share, run.game().score()]
    }));
    std::array::from_fn(|figure| {
        let mut values = Vec::from_iter(results.iter().map(|result| result[figure]));
        *values.select_nth_unstable(results.len() / 2).1
    })
}

/// With `--nocapture` it prints the table in the game's page of the manual.
#[test]
fn each_pace_suits_the_hands_that_it_is_for() {
    let table = [CHILD, SLOW, AVERAGE, QUICK].map(|person| MODES.map(|mode| typical(person, mode, 51)));
    println!("{MODES:?}");
    table.iter().for_each(|row| println!("{row:?}"));
    let [child, _, average, _] = table;
    assert!(child[0][1] < 40 && child[1][1] > 85, "a child hits most gentle moles, and few others");
    assert!((60..180).contains(&child[3][0]) && (60..180).contains(&average[2][0]), "a run lasts");
    for mode in [2, 3] {
        assert!(table.iter().map(|row| row[mode][0]).is_sorted_by(|slower, quicker| slower < quicker));
    }
}

#[test]
fn every_mode_holds_the_properties_of_a_real_time_game() {
    for mode in MODES {
        check_tick_game::<Round>(&ABOUT.mode_options(mode), |rng| Swing(rng.index(HOLES)));
    }
}

/// The browser tests play the same files.
#[test]
fn the_recorded_runs_keep_their_results() {
    for (file, ticks, score) in [
        (include_str!("../../../../tests/fixtures/saves/whack-a-mole-gentle.json"), 7200, 850),
        (include_str!("../../../../tests/fixtures/saves/whack-a-mole-endless.json"), 9552, 2170),
        (include_str!("../../../../tests/fixtures/saves/whack-a-mole-endless-gentle.json"), 9355, 1100),
    ] {
        let run = recorded_run::<Round>(file);
        assert_eq!((run.status(), run.ticks(), run.game().score()), (Status::Lost, ticks, score));
    }
}
