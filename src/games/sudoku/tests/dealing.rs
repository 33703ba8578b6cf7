use super::super::dealer::{deal, grade};
use super::super::grid::{Grid, PEERS, each};
use super::super::level::Level;
use super::super::search::{Solutions, solve};
use crate::play::Rng;

/// If this fails, every shared link and daily has changed: mend the dealer, not the test.
#[test]
fn seeds_deal_what_they_always_have() {
    for (level, seed, puzzle) in [
        (Level::Easy, 0, "8..325.74.42....3.51347..89...68.75..3.159.4..58.43...92..64317.7....59.38.597..2"),
        (
            Level::Easy,
            u32::MAX,
            "..516.32.2.1934857..7.281.9..27..9.5....5....7.4..16..6.948.5..5782194.6.43.752..",
        ),
        (
            Level::Medium,
            0,
            "2.6...4...89.5....1.3.68....7.513..4..48261..6..497.5....67.9.1....8.27...7...5.8",
        ),
        (
            Level::Medium,
            u32::MAX,
            ".1.....452.......35.3.9..1..57..6.2964.729.5192.5..67..3..6.5.71.......487.....9.",
        ),
        (Level::Hard, 0, "4..6...5.....59..2..7.....1..23..5..8..7.1..4..4..82..2.....3..6..93.....7...2..8"),
        (
            Level::Hard,
            u32::MAX,
            ".2.4..3.8....3..7...1..2.9...41...3...3...6...9...75...1.6..9...4..8....8.6..3.2.",
        ),
        (
            Level::Expert,
            0,
            "..6..7.9143...25.......5.3....42....7.......6....96....2.1.......72...8418.5..3..",
        ),
        (
            Level::Expert,
            u32::MAX,
            ".7..2.4..16.9.4......3..1..5....6..1...2.3...9..4....5..8..5......1.9.27..9.3..4.",
        ),
    ] {
        assert_eq!(deal(level, seed).to_string(), puzzle);
    }
    let many: String =
        Level::ALL.iter().flat_map(|&level| (0..25).map(move |seed| deal(level, seed).to_string())).collect();
    assert_eq!(
        many.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        4086105490
    );
}

/// Plain backtracking, which shares nothing with the solver under test.
fn count_up_to_two(grid: &mut Grid) -> usize {
    let free = |grid: &Grid, cell: usize| {
        each(PEERS[cell]).fold(0b11_1111_1110u16, |free, peer| free & !(1 << grid.digit(peer)))
    };
    let Some(cell) = each(grid.holding(0)).min_by_key(|&cell| free(grid, cell).count_ones()) else {
        return 1;
    };
    let mut count = 0;
    for digit in each(free(grid, cell)) {
        if count < 2 {
            grid.set(cell, digit);
            count += count_up_to_two(grid);
        }
    }
    grid.set(cell, 0);
    count.min(2)
}

#[test]
fn deals_have_their_clues_one_solution_and_their_level() {
    for (level, clues) in Level::ALL.into_iter().zip([45, 35, 26, 26]) {
        for seed in 100..108 {
            let mut puzzle = deal(level, seed);
            assert_eq!(puzzle.filled().count_ones(), clues);
            assert!(each(puzzle.filled()).all(|cell| puzzle.digit(80 - cell) != 0), "symmetric: {puzzle}");
            assert_eq!(count_up_to_two(&mut puzzle), 1, "{puzzle}");
            assert_eq!(grade(&puzzle), Some(level));
        }
    }
}

#[test]
fn the_search_counts_as_plain_backtracking_does() {
    let mut rng = Rng::new(1);
    let mut seen = [0; 3];
    for seed in 0..300 {
        let mut grid = deal(Level::Easy, seed);
        (0..rng.below(30)).for_each(|_| grid.set(rng.index(81), 0));
        grid.set(rng.index(81), rng.index(10));
        let expected = if grid.clashes() == 0 { count_up_to_two(&mut grid) } else { 0 };
        let found = match solve(&grid) {
            Solutions::None => 0,
            Solutions::One(solution) => {
                assert_eq!((solution.holding(0), solution.clashes()), (0, 0));
                assert_eq!(solution.keeping(grid.filled()), grid);
                1
            }
            Solutions::Many => 2,
        };
        assert_eq!(found, expected, "{grid}");
        seen[found] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_sparse_grid_with_a_hidden_contradiction_has_no_solution() {
    // The bottom middle box has two cells left for 1, 5 and 6, which no single shows.
    let grid = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(solve(&Grid::read(grid).unwrap()), Solutions::None);
    assert_eq!(solve(&Grid::EMPTY), Solutions::Many);
}

#[test]
fn the_worker_deals_what_the_dealer_does() {
    use super::super::worker::{answer, request};
    assert_eq!(answer(&request("hard", 199)), super::PUZZLE);
    assert_eq!(["", "hard", "evil 1", "hard -1"].map(answer), ["", "", "", ""]);
}
