//! The frozen definition of the levels. Each kind of technique removes all that it can at once and
//! explains nothing; the tests check it against the separate solver behind hints.

use crate::games::sudoku::grid::{
    Cells, DIGITS, Grid, HOUSES, PEERS, common_peers, each, first, houses_of, is_single, only,
};
use crate::games::sudoku::level::Level;
use crate::games::sudoku::marks::{Mark, Marks};
use crate::games::sudoku::search::Position;

/// `None` if the techniques up to `ceiling`, with chains of up to `longest_chain` strong links, get stuck.
pub fn grade(puzzle: &Grid, ceiling: Level, longest_chain: usize) -> Option<Level> {
    let mut position = Position::new(puzzle);
    let mut hardest = Level::Easy;
    loop {
        position.settle().ok()?;
        if position.is_solved() {
            return Some(hardest);
        }
        let marks = position.candidates();
        let removable = |level: Level| match level {
            Level::Easy => Marks::NONE,
            Level::Medium => locked_candidates(&marks) | subsets(&marks, 2),
            Level::Hard => subsets(&marks, 4) | fish(&marks, 3) | wings(&marks),
            Level::Expert => chains(&marks, longest_chain),
        };
        let (level, removed) = (Level::ALL.into_iter().filter(|&level| level <= ceiling))
            .map(|level| (level, removable(level) & marks))
            .find(|(_, removed)| !removed.is_empty())?;
        hardest = hardest.max(level);
        position.remove(removed);
    }
}

fn locked_candidates(marks: &Marks) -> Marks {
    let mut removed = Marks::NONE;
    for digit in DIGITS {
        for places in HOUSES.iter().map(|house| marks[digit] & house).filter(|&places| places != 0) {
            removed[digit] |= common_peers(places);
        }
    }
    removed
}

/// Naked and hidden subsets of up to `largest` cells.
fn subsets(marks: &Marks, largest: u32) -> Marks {
    let mut removed = Marks::NONE;
    for &house in &HOUSES {
        let mut cells = [0; 9];
        cells.iter_mut().zip(each(house)).for_each(|(slot, cell)| *slot = cell);
        let table = cells.map(|cell| marks.at(cell) >> 1);
        for (slot, digits) in crowded_out(table, largest).into_iter().enumerate() {
            each(digits).for_each(|bit| removed[bit + 1] |= only(cells[slot]));
        }
    }
    removed
}

/// X-wings, and with `largest` at 3 swordfish.
fn fish(marks: &Marks, largest: u32) -> Marks {
    let mut removed = Marks::NONE;
    for digit in DIGITS {
        let table = std::array::from_fn(|row| (marks[digit] >> (9 * row)) as u16 & 0x1FF);
        for (row, columns) in crowded_out(table, largest).into_iter().enumerate() {
            removed[digit] |= Cells::from(columns) << (9 * row);
        }
    }
    removed
}

/// A 9×9 table of bits, of which one in each row and each column is true.
type Table = [u16; 9];

/// Where n rows have only n columns between them, no other row can use those; and the other way round.
fn crowded_out(table: Table, largest: u32) -> Table {
    let (mut by_rows, mut by_columns) = ([0; 9], [0; 9]);
    gather(&table, largest, 0, 0, &mut by_rows);
    gather(&transposed(&table), largest, 0, 0, &mut by_columns);
    let by_columns = transposed(&by_columns);
    std::array::from_fn(|row| by_rows[row] | by_columns[row])
}

fn gather(table: &Table, largest: u32, rows: u16, columns: u16, removed: &mut Table) {
    if rows != 0 && rows.count_ones() == columns.count_ones() {
        return each(!rows & 0x1FF).for_each(|row| removed[row] |= table[row] & columns);
    }
    for row in (u16::BITS - rows.leading_zeros()) as usize..9 {
        if table[row] != 0 && (columns | table[row]).count_ones() <= largest {
            gather(table, largest, rows | 1 << row, columns | table[row], removed);
        }
    }
}

fn transposed(table: &Table) -> Table {
    std::array::from_fn(|column| (0..9).fold(0, |rows, row| rows | (table[row] >> column & 1) << row))
}

/// XY- and XYZ-wings.
fn wings(marks: &Marks) -> Marks {
    let mut removed = Marks::NONE;
    let pairs = marks.pairs();
    for one in each(pairs) {
        for other in each(pairs & (only(one) - 1)) {
            let (shared, all) = (marks.at(one) & marks.at(other), marks.at(one) | marks.at(other));
            if shared.count_ones() != 1 {
                continue;
            }
            let seen = PEERS[one] & PEERS[other];
            for pivot in each(seen) {
                match marks.at(pivot) {
                    digits if digits == all ^ shared => removed[first(shared)] |= seen,
                    digits if digits == all => removed[first(shared)] |= seen & PEERS[pivot],
                    _ => {}
                }
            }
        }
    }
    removed
}

/// Alternating chains, which take in simple colouring: if a mark is false then some others are true,
/// so whatever is a rival of both it and one of those is false either way.
fn chains(marks: &Marks, longest: usize) -> Marks {
    let mut removed = Marks::NONE;
    for start in *marks {
        let (mut newly_false, mut all_false) = (Marks::one(start), Marks::NONE);
        for _ in 0..longest {
            let mut rivals = Marks::NONE;
            for now_true in newly_false.into_iter().flat_map(|mark| last_alternatives(marks, mark)).flatten()
            {
                rivals |= Marks::rivals(now_true);
            }
            newly_false = (rivals & *marks) - all_false;
            if newly_false.is_empty() {
                break;
            }
            all_false |= newly_false;
        }
        removed |= all_false & Marks::rivals(start);
    }
    removed
}

/// The marks that must be true if this one is false: in its cell, its row, its column and its box.
fn last_alternatives(marks: &Marks, Mark { cell, digit }: Mark) -> [Option<Mark>; 4] {
    let others = marks.at(cell) ^ 1 << digit;
    let in_cell = others.is_power_of_two().then(|| Mark { cell, digit: first(others) });
    let [row, column, block] = houses_of(cell).map(|house| {
        let places = marks[digit] & HOUSES[house] & !only(cell);
        is_single(places).then(|| Mark { cell: first(places), digit })
    });
    [in_cell, row, column, block]
}
