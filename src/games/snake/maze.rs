//! Where the maze's next stone goes.
//!
//! A wall is a short straight row of stones, and the cells all round it are lawn. So whatever way a new stone
//! blocks, there is another round it: the lawn is never cut, and never has a dead end.

use super::lawn::{Cell, shifted};
use super::survey::{Plot, Survey};
use crate::play::{Direction, Rng};

pub const LONGEST_WALL: i32 = 4;

/// It mostly lengthens a wall, and otherwise begins one. `None` if there is no room for now.
pub fn next_stone(survey: &Survey, rng: &mut Rng) -> Option<Cell> {
    let (mut lengthening, mut beginning) = (Vec::new(), Vec::new());
    for cell in survey.empty_cells().filter(|&cell| survey.at(cell) == Plot::Clear) {
        match around(cell).filter(|&other| !survey.at(other).is_empty()).count() {
            0 => beginning.push(cell),
            1 if is_at_end_of_short_wall(survey, cell) => lengthening.push(cell),
            _ => {}
        }
    }
    let lengthens = beginning.is_empty() || (!lengthening.is_empty() && rng.chance(2, 3));
    rng.pick(if lengthens { &lengthening } else { &beginning }).copied()
}

/// The eight cells that touch a cell, at a side or a corner.
pub fn around((x, y): Cell) -> impl Iterator<Item = Cell> {
    (0..9).map(move |place| (x + place % 3 - 1, y + place / 3 - 1)).filter(move |&cell| cell != (x, y))
}

fn is_at_end_of_short_wall(survey: &Survey, cell: Cell) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let is_wall = |steps| survey.at(shifted(cell, direction, steps)) == Plot::Wall;
        is_wall(1) && !(2..=LONGEST_WALL).all(is_wall)
    })
}
