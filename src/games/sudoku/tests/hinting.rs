use std::collections::BTreeSet;

use super::super::dealer::{deal, grade};
use super::super::grid::{Grid, HOUSES, each, houses_of, only};
use super::super::hints::{self, Hint};
use super::super::level::Level;
use super::super::marks::{Mark, Marks};
use super::super::moves::Move;
use super::super::paste;
use super::super::rules::Sudoku;
use super::{after, mark};
use crate::play::{Game, Rng, Status, TurnGame};

/// Follows hints to the end, checking each. Gives the hardest level used, or `None` if one was a reveal.
fn finish(mut game: Sudoku, used: &mut BTreeSet<&'static str>) -> Option<Level> {
    let mut hardest = Some(Level::Easy);
    while let Some(hint) = hints::next(&game) {
        if !hint.is_mistake() {
            hardest = hardest.zip(hints::deduce(&game)).map(|(so_far, (level, _))| so_far.max(level));
        }
        check(&game, &hint);
        used.insert(hint.technique);
        game.play(&hint.step).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
    hardest
}

fn check(game: &Sudoku, hint: &Hint) {
    let is_true = |mark: Mark| game.solution().digit(mark.cell) == mark.digit;
    match hint.step {
        Move::Place(mark) => assert!(is_true(mark), "{hint:?}"),
        Move::RuleOut(marks) => assert!(!marks.into_iter().any(is_true), "{hint:?}"),
        _ => assert!(hint.is_mistake()),
    }
    assert!(hint.area != 0 && hint.cells != 0 && hint.why.ends_with('.'), "{hint:?}");
    let candidates = game.candidates();
    for (index, link) in hint.chain.windows(2).enumerate() {
        let (from, to) = (link[0], link[1]);
        assert!(candidates.contains(from) && (candidates & Marks::rivals(from)).contains(to), "{hint:?}");
        let both = only(from.cell) | only(to.cell);
        let is_strong = match from.cell == to.cell {
            true => candidates.at(from.cell).count_ones() == 2,
            false => houses_of(from.cell).iter().any(|&house| candidates[from.digit] & HOUSES[house] == both),
        };
        assert!(is_strong || index % 2 == 1, "{hint:?}");
    }
}

fn start(puzzle: &Grid) -> Sudoku {
    Sudoku::start(&puzzle.to_string()).unwrap()
}

#[test]
fn hints_finish_every_deal_soundly_and_agree_with_the_grader() {
    let mut used = BTreeSet::new();
    for (level, count) in Level::ALL.into_iter().zip([5, 20, 100, 200]) {
        for seed in 0..count {
            assert_eq!(finish(start(&deal(level, seed)), &mut used), Some(level), "{level:?} {seed}");
        }
    }
    for technique in [
        "Last digit",
        "Hidden single",
        "Naked single",
        "Locked candidates, pointing",
        "Locked candidates, claiming",
        "Naked pair",
        "Hidden pair",
        "Naked triple",
        "Hidden triple",
        "X-wing",
        "Swordfish",
        "XY-wing",
        "XYZ-wing",
        "Skyscraper",
        "Two-string kite",
        "Simple colouring",
        "XY-chain",
        "W-wing",
        "Alternating chain",
    ] {
        assert!(used.contains(technique), "{technique} was never used");
    }
}

#[test]
fn hints_finish_from_wherever_a_player_has_got_to() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut game = start(&deal(Level::Expert, seed));
        for _ in 0..rng.below(60) {
            let _ = game.play(&super::playing::any_move(&game, &mut rng));
        }
        assert!(finish(game, &mut BTreeSet::new()).is_some(), "seed {seed}");
    }
}

#[test]
fn a_wrong_digit_that_clashes_with_nothing_comes_first() {
    let mut game = after("");
    let wrong =
        game.candidates().into_iter().find(|mark| game.solution().digit(mark.cell) != mark.digit).unwrap();
    game.play(&Move::Place(wrong)).unwrap();
    assert_eq!(game.digits().clashes(), 0);
    let hint = hints::next(&game).unwrap();
    assert_eq!(
        (hint.technique, hint.area, hint.step),
        ("Mistake", only(wrong.cell), Move::Erase(wrong.cell))
    );
}

#[test]
fn full_notes_are_trusted_and_checked_but_partial_notes_are_not() {
    let truth = mark(1, 1, after("").solution().digit(0));
    let mut game = after("fill");
    game.play(&Move::RemoveNotes(Marks::one(truth))).unwrap();
    assert_eq!(hints::next(&game).unwrap().step, Move::AddNotes(Marks::one(truth)));

    let mut game = after("");
    let other = each(game.candidates().at(0)).find(|&digit| digit != truth.digit).unwrap();
    game.play(&Move::AddNotes(Marks::one(mark(1, 1, other)))).unwrap();
    assert_eq!(hints::next(&game), hints::next(&after("")));
}

/// Ranks, with ties sharing the mean of theirs, less the mean of all.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let count = |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| test(other)).count() as f64;
    values
        .iter()
        .map(|&value| (count(&|other| other < value) - count(&|other| other > value)) / 2.0)
        .collect()
}

#[test]
fn levels_rank_the_puzzle_bank_as_its_ratings_do() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/sudoku-exchange-400.txt");
    let Ok(bank) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: the puzzle bank is not beside the project");
    };
    let mut levels = Vec::new();
    for puzzle in paste::read(&bank).unwrap() {
        let level = grade(&puzzle);
        assert_eq!(finish(start(&puzzle), &mut BTreeSet::new()), level, "{puzzle}");
        levels.push(level.map_or(4.0, |level| level as u8 as f64));
    }
    let ratings: Vec<f64> =
        bank.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    assert_eq!(levels.len(), ratings.len());
    let (ours, theirs) = (centred_ranks(&levels), centred_ranks(&ratings));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let spearman = dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
    eprintln!("Spearman {spearman:.3} over {} puzzles", levels.len());
    assert!(spearman >= 0.85);
}
