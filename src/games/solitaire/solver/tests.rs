use std::collections::HashSet;

use super::*;
use crate::games::solitaire::card::Suit;
use crate::games::solitaire::testing::{VARIANTS, legal_moves, random_move, winning_line, winning_line_of};
use crate::games::solitaire::{Draw, Variant, play_by_the_book, read_deck, shuffled};
use crate::play::Rng;

fn wins(table: &Table, line: &[Move]) -> bool {
    let mut table = table.clone();
    line.iter().all(|&step| table.play(step).is_ok()) && table.is_won()
}

/// Tries every legal move with no pruning at all. `None` if there are too many positions.
fn can_be_won(start: &Table, most: usize) -> Option<bool> {
    let key = |table: &Table| {
        let mut columns: Vec<Vec<u8>> = (table.columns().iter())
            .map(|column| {
                column.cards.iter().map(|card| card.index() as u8).chain([99, column.hidden as u8]).collect()
            })
            .collect();
        columns.sort();
        (
            columns.concat(),
            table.waste().len(),
            table.redeals_left(),
            Suit::ALL.map(|suit| table.height(suit)),
        )
    };
    let mut seen = HashSet::from([key(start)]);
    let mut waiting = vec![start.clone()];
    while let Some(table) = waiting.pop() {
        if crate::games::solitaire::finish::finish(&table).is_some() {
            return Some(true);
        }
        if seen.len() > most {
            return None;
        }
        for step in legal_moves(&table) {
            let mut next = table.clone();
            next.play(step).unwrap();
            if seen.insert(key(&next)) {
                waiting.push(next);
            }
        }
    }
    Some(false)
}

#[test]
fn verdicts_in_mid_game_agree_with_a_search_that_prunes_nothing() {
    let mut compared = [0; 2];
    for (seed, draw) in (0..400).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
        let mut rng = Rng::stream(seed, 1);
        let (mut table, line) = winning_line(seed, draw);
        for &step in &line[..rng.index(line.len() * 2 / 3)] {
            table.play(step).unwrap();
        }
        for _ in 0..rng.below(150) {
            let _ = table.play(random_move(&table, &mut rng));
        }
        match solve(&table, &mut |_| true) {
            Verdict::Won(line) => {
                assert!(wins(&table, &line), "seed {seed}");
                compared[0] += 1;
            }
            Verdict::Lost => {
                let truth = can_be_won(&table, 3000);
                assert_ne!(truth, Some(true), "seed {seed}");
                compared[1] += usize::from(truth.is_some());
            }
            Verdict::Unknown => panic!("seed {seed}: a winning line broke the rules"),
        }
    }
    assert!(compared.iter().all(|&count| count > 30), "{compared:?}");
}

/// A late position, with one to three passes left, that a few careless moves may have lost.
fn endgame(seed: u32, draw: Draw) -> Table {
    let mut rng = Rng::stream(seed, 1);
    let (mut table, line) = winning_line(seed, draw);
    for &step in &line[..rng.index(line.len() * 3 / 4)] {
        table.play(step).unwrap();
    }
    for _ in 0..rng.below(60) {
        let _ = table.play(random_move(&table, &mut rng));
    }
    table.limited_to(Some(1 + rng.below(draw as u32) as u8))
}

/// `ENDGAMES` sets how many seeds are tried.
#[test]
fn verdicts_under_limited_passes_agree_with_a_search_that_prunes_nothing() {
    let seeds = std::env::var("ENDGAMES").map_or(200, |count| count.parse().unwrap());
    let (mut won, mut lost, mut lost_to_the_limit) = (0, 0, 0);
    for (seed, draw) in (0..seeds).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
        let table = endgame(seed, draw);
        match solve(&table, &mut |_| true) {
            Verdict::Won(line) => {
                assert!(wins(&table, &line), "seed {seed}");
                won += 1;
            }
            Verdict::Lost => {
                let Some(truth) = can_be_won(&table, 3000) else { continue };
                assert!(!truth, "seed {seed}");
                lost += 1;
                lost_to_the_limit +=
                    u32::from(solve(&table.limited_to(None), &mut |_| true) != Verdict::Lost);
            }
            Verdict::Unknown => panic!("seed {seed}: a winning line broke the rules"),
        }
    }
    println!("{won} won, {lost} lost, {lost_to_the_limit} of them only to the limit");
    assert!(won > 30 && lost_to_the_limit > 30);
}

#[test]
fn a_lost_game_is_salvaged_for_at_least_what_the_textbook_gets() {
    let mut gained = 0;
    for seed in 0..16 {
        let table =
            Variant::vegas([Draw::One, Draw::Three][seed as usize % 2]).deal(&shuffled(&mut Rng::new(seed)));
        let [salvaged, plain] = [salvage(&table), play_by_the_book(&mut table.clone())].map(|line| {
            let mut end = table.clone();
            assert!(line.into_iter().all(|step| end.play(step).is_ok()));
            end.home()
        });
        assert!(salvaged >= plain, "seed {seed}");
        gained += salvaged - plain;
    }
    assert!(gained > 50, "{gained}");
}

#[test]
fn no_position_on_a_winning_line_is_called_lost() {
    for (seed, variant) in (0..25).flat_map(|seed| VARIANTS.map(|variant| (seed, variant))) {
        let (mut table, line) = winning_line_of(seed, variant);
        for step in line {
            table.play(step).unwrap();
            assert_ne!(solve(&table, &mut |_| false), Verdict::Lost, "seed {seed}");
        }
    }
}

#[test]
fn a_neat_line_wins_in_fewer_moves() {
    let (mut plain, mut neat) = (0, 0);
    for (seed, draw) in (0..4).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
        let (table, line) = winning_line(seed, draw);
        let Verdict::Won(neater) = solve_neatly(&table, &mut |_| true) else { panic!("seed {seed}") };
        assert!(wins(&table, &neater));
        (plain, neat) = (plain + line.len(), neat + neater.len());
    }
    assert!(neat < plain * 9 / 10, "{neat} of {plain}");
}

#[test]
fn a_search_cut_short_is_unknown_and_still_has_a_legal_guess() {
    let mut rng = Rng::new(1);
    let mut tables = std::iter::repeat_with(|| Table::deal(&shuffled(&mut rng), Draw::Three)).take(50);
    let mut table = tables.find(|table| solve(table, &mut |_| false) == Verdict::Unknown).unwrap();
    let moves = guess(&table);
    assert!(!moves.is_empty() && moves.into_iter().all(|step| table.play(step).is_ok()));
}

#[test]
#[cfg_attr(not(klondike_deals), ignore = "lonelybot's verdicts are not beside the project")]
fn no_verdict_contradicts_lonelybot() {
    let rows = std::fs::read_to_string(env!("KLONDIKE_DEALS")).expect(env!("KLONDIKE_DEALS"));
    let (mut decided, mut asked) = (0, 0);
    for row in rows.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        for (draw, expected) in [(Draw::One, fields[1]), (Draw::Three, fields[2])] {
            let table = Table::deal(&read_deck(fields[0]).unwrap(), draw);
            let verdict = solve(&table, &mut |visited| visited < 10_000);
            match &verdict {
                Verdict::Won(line) => assert!(expected == "won" && wins(&table, line), "{row}"),
                Verdict::Lost => assert_eq!(expected, "lost", "{row}"),
                Verdict::Unknown => {}
            }
            (decided, asked) = (decided + usize::from(verdict != Verdict::Unknown), asked + 1);
        }
    }
    assert!(decided * 10 > asked * 9);
}
