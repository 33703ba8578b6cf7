//! A set of (cell, digit) pairs: candidates, pencil notes, or what a hint lights up.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::grid::{Cells, DIGITS, Grid, PEERS, any_peers, each, first, has, only};

/// A set of digits: bit 1 for the digit 1, and so on.
pub type Digits = u16;

pub const ALL_DIGITS: Digits = 0b11_1111_1110;

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: usize,
    pub digit: usize,
}

/// Indexing by a digit gives the cells that are marked with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks([Cells; 9]);

impl Marks {
    pub const NONE: Marks = Marks([0; 9]);

    /// Each of `digits` in each of `cells`.
    pub fn of(cells: Cells, digits: Digits) -> Marks {
        let mut marks = Marks::NONE;
        each(digits).for_each(|digit| marks[digit] = cells);
        marks
    }

    pub fn one(mark: Mark) -> Marks {
        Marks::of(only(mark.cell), 1 << mark.digit)
    }

    /// What cannot be true together with `mark`.
    pub fn rivals(mark: Mark) -> Marks {
        let mut rivals = Marks([only(mark.cell); 9]);
        rivals[mark.digit] = PEERS[mark.cell];
        rivals
    }

    /// Each digit of `grid`, in every cell that sees it.
    pub fn blocked_by(grid: &Grid) -> Marks {
        let mut blocked = Marks::NONE;
        DIGITS.for_each(|digit| blocked[digit] = any_peers(grid.holding(digit)));
        blocked
    }

    /// The digits that each empty cell could take without a clash.
    pub fn candidates(grid: &Grid) -> Marks {
        Marks::of(grid.holding(0), ALL_DIGITS) - Marks::blocked_by(grid)
    }

    pub fn at(&self, cell: usize) -> Digits {
        DIGITS.fold(0, |digits, digit| digits | Digits::from(has(self[digit], cell)) << digit)
    }

    pub fn contains(&self, mark: Mark) -> bool {
        has(self[mark.digit], mark.cell)
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    pub fn is_empty(&self) -> bool {
        self.cells() == 0
    }

    pub fn within(self, cells: Cells) -> Marks {
        self & Marks([cells; 9])
    }

    /// The cells with at least one, two and three marks.
    pub fn at_least(&self) -> [Cells; 3] {
        self.0
            .iter()
            .fold([0; 3], |[one, two, three], cells| [one | cells, two | one & cells, three | two & cells])
    }

    /// The cells with exactly two marks.
    pub fn pairs(&self) -> Cells {
        let [_, two, three] = self.at_least();
        two & !three
    }
}

/// Takes the marks out by digit, then by cell.
impl Iterator for MarksLeft {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        let digit = self.0.0.iter().position(|&cells| cells != 0)? + 1;
        let cell = first(self.0[digit]);
        self.0[digit] ^= only(cell);
        Some(Mark { cell, digit })
    }
}

pub struct MarksLeft(Marks);

impl IntoIterator for Marks {
    type Item = Mark;
    type IntoIter = MarksLeft;

    fn into_iter(self) -> MarksLeft {
        MarksLeft(self)
    }
}

impl Index<usize> for Marks {
    type Output = Cells;

    fn index(&self, digit: usize) -> &Cells {
        &self.0[digit - 1]
    }
}

impl IndexMut<usize> for Marks {
    fn index_mut(&mut self, digit: usize) -> &mut Cells {
        &mut self.0[digit - 1]
    }
}

impl BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Marks) {
        (0..9).for_each(|index| self.0[index] |= other.0[index]);
    }
}

impl BitOr for Marks {
    type Output = Marks;

    fn bitor(mut self, other: Marks) -> Marks {
        self |= other;
        self
    }
}

impl BitAnd for Marks {
    type Output = Marks;

    fn bitand(mut self, other: Marks) -> Marks {
        (0..9).for_each(|index| self.0[index] &= other.0[index]);
        self
    }
}

impl Sub for Marks {
    type Output = Marks;

    fn sub(mut self, other: Marks) -> Marks {
        (0..9).for_each(|index| self.0[index] &= !other.0[index]);
        self
    }
}
