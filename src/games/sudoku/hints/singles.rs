//! The steps that place a digit.

use super::Hint;
use crate::games::sudoku::grid::{
    DIGITS, Grid, HOUSES, PEERS, cell_name, each, first, house_name, is_single, only,
};
use crate::games::sudoku::marks::{Mark, Marks};
use crate::games::sudoku::moves::Move;

fn placing(technique: &'static str, mark: Mark, why: String) -> Hint {
    Hint::new(technique, Move::Place(mark), why).lighting(Marks::one(mark))
}

pub fn last_in_house(grid: &Grid, marks: &Marks) -> Option<Hint> {
    let empty = grid.holding(0);
    let house = HOUSES.iter().position(|house| is_single(house & empty))?;
    let mark = marks.within(HOUSES[house]).into_iter().next()?;
    let why = format!(
        "{} is the last empty cell in {}, which still needs its {}.",
        cell_name(mark.cell),
        house_name(house),
        mark.digit
    );
    Some(placing("Last digit", mark, why).in_house(house))
}

pub fn hidden(grid: &Grid, marks: &Marks) -> Option<Hint> {
    // Boxes come first: they are where people spot these.
    let (house, digit) = (18..27).chain(0..18).find_map(|house| {
        DIGITS.into_iter().find(|&digit| is_single(marks[digit] & HOUSES[house])).map(|digit| (house, digit))
    })?;
    let cell = first(marks[digit] & HOUSES[house]);
    let why = format!("In {}, the only place left for {digit} is {}.", house_name(house), cell_name(cell));
    let mut hint = placing("Hidden single", Mark { cell, digit }, why).in_house(house);
    // Light the equal digits that shut the house's other cells.
    let mut unexplained = HOUSES[house] & grid.holding(0) & !only(cell);
    for blocker in each(grid.holding(digit)) {
        if PEERS[blocker] & unexplained != 0 {
            unexplained &= !PEERS[blocker];
            hint.cells |= only(blocker);
        }
    }
    Some(hint)
}

pub fn naked(marks: &Marks) -> Option<Hint> {
    let [some, several, _] = marks.at_least();
    let mark = marks.within(some & !several).into_iter().next()?;
    let why = format!("Every digit but {} is ruled out of {}.", mark.digit, cell_name(mark.cell));
    Some(placing("Naked single", mark, why).in_box_of(mark.cell))
}
