use super::mode::TOP;
use super::months::Months;
use super::*;
use crate::play::Rng;
use crate::play::Status::{self, Lost, Playing, Won};
use crate::progress::testing::report;

const TODAY: Day = Day(20_521);
const GUESSES: Ranking = Ranking::Fewest("guess", "guesses");

fn game(id: u32, status: Status, score: u32) -> Outcome {
    let mode = String::new();
    Outcome { id, mode, daily: None, day: TODAY, status, score, count: 4, ms: 1000, assisted: false }
}

/// The puzzle of `TODAY + date`, played on `TODAY + played`.
fn daily(id: u32, status: Status, date: i32, played: i32) -> Outcome {
    Outcome { daily: Some(TODAY.plus(date)), day: TODAY.plus(played), ..game(id, status, 0) }
}

fn records_of(outcomes: &[Outcome], ranking: Ranking) -> Records {
    let mut records = Records::default();
    for outcome in outcomes {
        records.add(&report(outcome, ranking), 1);
    }
    records
}

fn random_game(rng: &mut Rng, day: Day) -> Outcome {
    Outcome {
        id: rng.next_u32(),
        mode: format!("level={}", rng.below(4)),
        daily: None,
        day,
        status: [Won, Won, Won, Lost, Playing][rng.index(5)],
        score: 1 + rng.below(500_000),
        count: rng.below(14),
        ms: rng.below(1_800_000),
        assisted: rng.chance(1, 4),
    }
}

/// Checks the records against sums made from every game in full.
fn assert_exact(records: &Records, games: &[Outcome], with_streaks: bool) {
    for mode in ["level=0", "level=1", "level=2", "level=3"] {
        let games: Vec<&Outcome> = games.iter().filter(|game| game.mode == mode).collect();
        let wins = || games.iter().filter(|game| game.status == Won);
        let totals = records.totals(mode);
        assert_eq!((totals.played as usize, totals.won as usize), (games.len(), wins().count()));
        assert_eq!(totals.ms, games.iter().map(|game| u64::from(game.ms)).sum::<u64>());
        assert_eq!(totals.wins_by_count[3] as usize, wins().filter(|game| game.count == 3).count());
        if with_streaks {
            let unassisted = |run: &[&Outcome]| run.iter().filter(|game| !game.assisted).count() as u32;
            let runs: Vec<u32> = games.split(|game| game.status != Won).map(unassisted).collect();
            assert_eq!(Some(&totals.streak), runs.last());
            assert_eq!(Some(&totals.best_streak), runs.iter().max());
        }
        for assisted in [false, true] {
            let mut scores: Vec<u32> =
                games.iter().filter(|game| game.assisted == assisted).map(|game| game.score).collect();
            scores.sort_by(|a, b| b.cmp(a));
            scores.truncate(TOP);
            let top: Vec<u32> = records.top(mode, assisted).iter().map(|it| it.value).collect();
            assert_eq!(top, scores);
        }
    }
}

#[test]
fn a_result_learns_where_it_stands() {
    let mut records = Records::default();
    for (id, score, assisted, rank) in [
        (1, 0, false, None),
        (2, 500, false, Some(1)),
        (3, 100, false, Some(2)),
        (4, 500, false, Some(2)),
        (5, 50, true, Some(1)),
        (6, 900, true, Some(1)),
    ] {
        let outcome = Outcome { assisted, ..game(id, Lost, score) };
        records.add(&report(&outcome, Ranking::HighScore), 1);
        assert_eq!(records.rank(&outcome, id, Ranking::HighScore), rank, "game {id}");
    }
    assert_eq!(records.best(""), Some(500));
}

#[test]
fn only_wins_rank_by_time_and_the_fastest_is_best() {
    let timed = |id, status, ms| Outcome { ms, ..game(id, status, 0) };
    let games = [timed(1, Won, 9000), timed(2, Lost, 10), timed(3, Won, 7000), timed(4, Playing, 5)];
    assert_eq!(records_of(&games, Ranking::FastestWin).best(""), Some(7000));
}

#[test]
fn an_abandoned_game_breaks_a_streak_until_it_is_won() {
    let mut records = records_of(&[game(1, Won, 0), game(2, Playing, 0), game(3, Won, 0)], GUESSES);
    assert_eq!((records.totals("").played, records.totals("").streak), (3, 1));
    records.add(&report(&game(2, Won, 0), GUESSES), 1);
    assert_eq!((records.totals("").played, records.totals("").streak), (3, 3));
}

#[test]
fn a_game_left_long_ago_still_counts_once() {
    let mut games = vec![game(0, Playing, 0)];
    games.extend((1..=500).map(|id| game(id, Lost, 0)));
    games.push(game(0, Won, 0));
    let totals = records_of(&games, GUESSES).totals("");
    assert_eq!((totals.played, totals.won, totals.ms), (501, 1, 501_000));
}

#[test]
fn the_first_finish_of_a_daily_stands() {
    let tries = [daily(1, Playing, 0, 0), daily(1, Lost, 0, 0), daily(1, Won, 0, 0), daily(2, Won, 0, 0)];
    let puzzle = records_of(&tries, GUESSES);
    assert_eq!(puzzle.daily(TODAY).map(|daily| daily.status), Some(Lost));
    assert_eq!((puzzle.totals("").played, puzzle.best("")), (1, None));

    let run = |id, score| Outcome { score, ..daily(id, Lost, 0, 0) };
    let arcade = records_of(&[run(1, 10), run(2, 99)], Ranking::HighScore);
    assert_eq!((arcade.daily(TODAY).map(|daily| daily.score), arcade.best("")), (Some(10), Some(99)));
}

#[test]
fn daily_streaks_follow_the_calendar() {
    for (case, days, expected) in [
        ("three days running", vec![(Won, -2, -2), (Won, -1, -1), (Won, 0, 0)], (3, 3)),
        ("win, abandon, win", vec![(Won, -2, -2), (Playing, -1, -1), (Won, 0, 0)], (1, 1)),
        ("today is not over", vec![(Won, -2, -2), (Won, -1, -1), (Playing, 0, 0)], (2, 2)),
        ("today is lost", vec![(Won, -2, -2), (Won, -1, -1), (Lost, 0, 0)], (0, 2)),
        ("a day was missed", vec![(Won, -3, -3), (Won, -2, -2)], (0, 2)),
        ("a past day mends nothing", vec![(Won, -2, -2), (Won, 0, 0), (Won, -1, 0)], (1, 1)),
        ("a journey west", vec![(Won, 0, 0), (Won, 1, 1), (Won, -1, -1)], (3, 3)),
        ("a clock that ran a year ahead", vec![(Won, -1, -1), (Won, 365, 365), (Won, 0, 0)], (2, 2)),
    ] {
        let games: Vec<Outcome> =
            (1..).zip(&days).map(|(id, &(status, date, played))| daily(id, status, date, played)).collect();
        let totals = records_of(&games, GUESSES).daily_totals(TODAY);
        assert_eq!((totals.streak, totals.best_streak), expected, "{case}");
        assert_eq!(totals.played as usize, days.len(), "{case}");
    }
}

#[test]
fn totals_stay_exact_through_trimming_and_changes_of_device() {
    let (mut rng, mut records, mut games) = (Rng::new(1), Records::default(), Vec::new());
    for number in 0..1500 {
        let outcome = random_game(&mut rng, TODAY.plus(number / 9));
        records.add(&report(&outcome, Ranking::HighScore), number as u32 / 400);
        games.push(outcome);
        if number % 97 == 0 {
            assert_eq!(Records::decode(&records.encode()).as_ref(), Ok(&records));
            assert_exact(&records, &games, true);
        }
    }
}

#[test]
fn devices_that_swap_backups_count_every_game_once() {
    for seed in 0..5 {
        let (mut rng, mut games) = (Rng::new(seed), Vec::new());
        let mut devices = vec![Records::default(); 3];
        for number in 0..600 {
            let (device, outcome) = (rng.index(3), random_game(&mut rng, TODAY.plus(number / 5)));
            devices[device].add(&report(&outcome, Ranking::HighScore), device as u32);
            games.push(outcome);
            if rng.chance(1, 30) {
                let backup = devices[rng.index(3)].clone();
                devices[device].merge(&backup);
                let once = devices[device].clone();
                devices[device].merge(&backup);
                assert_eq!(devices[device], once);
            }
        }
        let mut all = Records::default();
        all.merge(&devices[0]);
        assert_eq!(all, devices[0]);
        all.merge(&devices[1]);
        all.merge(&devices[2]);
        assert_exact(&all, &games, false);
    }
}

#[test]
fn a_game_carried_to_another_device_counts_once() {
    let mut phone = records_of(&[game(1, Won, 0), game(2, Playing, 0)], GUESSES);
    let mut laptop = phone.clone();
    laptop.add(&report(&game(2, Won, 0), GUESSES), 2);
    phone.add(&report(&game(3, Won, 0), GUESSES), 1);
    laptop.merge(&phone);
    phone.merge(&laptop);
    for records in [phone, laptop] {
        assert_eq!((records.totals("").played, records.totals("").won), (3, 3));
    }
}

#[test]
fn records_begun_again_on_one_device_merge_with_its_old_backup() {
    let mut fresh = records_of(&[game(3, Won, 0)], GUESSES);
    fresh.merge(&records_of(&[game(1, Won, 0), game(2, Won, 0)], GUESSES));
    assert_eq!(fresh.totals("").played, 3);
}

#[test]
fn of_two_devices_dailies_the_better_stands() {
    let (lost, won) =
        (records_of(&[daily(1, Lost, 0, 0)], GUESSES), records_of(&[daily(2, Won, 0, 0)], GUESSES));
    for (mut ours, theirs) in [(lost.clone(), &won), (won.clone(), &lost)] {
        ours.merge(theirs);
        assert_eq!(ours.daily(TODAY).map(|daily| daily.status), Some(Won));
    }
}

#[test]
fn endless_custom_modes_cost_no_mode_its_best() {
    let mode = |id| Outcome { mode: format!("mines={id}"), ..game(id, Won, 1 + id) };
    let records = records_of(&(0..600).map(mode).collect::<Vec<_>>(), Ranking::HighScore);
    assert_eq!(
        (records.modes().len(), records.overall().played, records.totals(OTHER_MODES).played),
        (501, 600, 100)
    );
    assert!((0..500).all(|id| records.best(&format!("mines={id}")) == Some(1 + id)));
    assert_eq!(records.excess(), None);
}

#[test]
fn a_late_win_from_another_device_costs_no_streak() {
    let mut records = records_of(&[daily(1, Lost, 0, 0)], GUESSES);
    records.merge(&records_of(&[daily(2, Won, 0, 1)], GUESSES));
    let merged = Records::decode(&records.encode()).unwrap().daily(TODAY).unwrap();
    assert_eq!((merged.status, merged.late, merged.keeps_arcade_streak), (Won, true, true));
}

#[test]
fn ten_years_of_thirteen_games_fit_in_a_megabyte() {
    let (mut rng, mut records, mut months) = (Rng::new(2), Records::default(), Months::default());
    for number in 0..3653 {
        // A new device every year, and an ordinary game beside each daily.
        let (day, device) = (TODAY.plus(number), number as u32 / 366);
        records.add(
            &report(&Outcome { daily: Some(day), ..random_game(&mut rng, day) }, Ranking::HighScore),
            device,
        );
        records.add(&report(&random_game(&mut rng, day), Ranking::HighScore), device);
        // Far sooner than a line is dropped, so no game is missed.
        if number % 7 == 5 {
            months.catch_up(&records);
        }
    }
    let size = 13 * (records.encode().len() + months.encode().len());
    assert!(size < 750_000, "{size} characters");
    assert_eq!(records.modes().iter().map(|mode| records.totals(mode).played).sum::<u32>(), 2 * 3653);
    assert_eq!(records.daily_totals(TODAY).played, 3653);
}

#[test]
fn any_one_changed_character_is_noticed() {
    let records = records_of(&[daily(1, Won, 0, 0), game(2, Lost, 9)], GUESSES);
    let text = records.encode();
    let values =
        ["tops", "books", "dailies", "days", "known"].map(|name| text.find(name).unwrap() + name.len() + 3);
    for place in values.into_iter().flat_map(|start| start..start + text[start..].find('"').unwrap()) {
        let mut damaged = text.clone();
        damaged.replace_range(place..=place, if &text[place..=place] == "B" { "C" } else { "B" });
        assert!(Records::decode(&damaged).is_err(), "{damaged}");
    }
}
