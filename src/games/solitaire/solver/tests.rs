use std::collections::HashSet;

use super::*;
use crate::games::solitaire::card::Suit;
use crate::games::solitaire::testing::{legal_moves, random_move, winning_line};
use crate::games::solitaire::{Draw, read_deck, shuffled};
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
        (columns.concat(), table.waste().len(), Suit::ALL.map(|suit| table.height(suit)))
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

#[test]
fn no_position_on_a_winning_line_is_called_lost() {
    for (seed, draw) in (0..25).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
        let (mut table, line) = winning_line(seed, draw);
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
fn no_verdict_contradicts_lonelybot() {
    let Ok(rows) = std::fs::read_to_string("../shared/data/klondike-deals.tsv") else {
        return eprintln!("skipped: klondike-deals.tsv is not here");
    };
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
