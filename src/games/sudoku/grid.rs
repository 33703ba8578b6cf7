//! Cells, houses and a grid of digits. A cell is its index in reading order; a digit is 1 to 9.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

/// A set of cells, one bit each.
pub type Cells = u128;

pub const DIGITS: RangeInclusive<usize> = 1..=9;
pub const ALL_CELLS: Cells = (1 << 81) - 1;

/// Where each kind of house starts in `HOUSES`.
pub const ROWS: usize = 0;
pub const COLUMNS: usize = 9;
pub const BOXES: usize = 18;

pub static HOUSES: [Cells; 27] = {
    let mut houses = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = houses_of(cell);
        houses[row] |= only(cell);
        houses[column] |= only(cell);
        houses[block] |= only(cell);
        cell += 1;
    }
    houses
};

/// The twenty cells that share a house with each cell.
pub static PEERS: [Cells; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = houses_of(cell);
        peers[cell] = (HOUSES[row] | HOUSES[column] | HOUSES[block]) & !only(cell);
        cell += 1;
    }
    peers
};

/// A cell's row, column and box, as indices of `HOUSES`.
pub const fn houses_of(cell: usize) -> [usize; 3] {
    [ROWS + cell / 9, COLUMNS + cell % 9, BOXES + cell / 27 * 3 + cell % 9 / 3]
}

#[inline]
pub const fn only(cell: usize) -> Cells {
    1 << cell
}

#[inline]
pub fn has(cells: Cells, cell: usize) -> bool {
    cells & only(cell) != 0
}

#[inline]
pub fn is_single(cells: Cells) -> bool {
    cells != 0 && cells & (cells - 1) == 0
}

/// The lowest member of a set that is not empty.
pub fn first(set: impl Into<u128>) -> usize {
    set.into().trailing_zeros() as usize
}

/// The members of a set of cells or digits, lowest first.
pub fn each(set: impl Into<u128>) -> Members {
    Members(set.into())
}

pub struct Members(u128);

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0.checked_sub(1)? & self.0;
        Some(first(std::mem::replace(&mut self.0, rest)))
    }
}

/// The cells that see every one of `cells`.
pub fn common_peers(cells: Cells) -> Cells {
    each(cells).fold(ALL_CELLS, |common, cell| common & PEERS[cell])
}

/// The cells that see any of `cells`.
pub fn any_peers(cells: Cells) -> Cells {
    each(cells).fold(0, |seen, cell| seen | PEERS[cell])
}

/// As `r4c7`.
pub fn cell_name(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

/// As `row 4`.
pub fn house_name(house: usize) -> String {
    format!("{} {}", ["row", "column", "box"][house / 9], house % 9 + 1)
}

/// A digit, or 0, for each cell. It is written as 81 characters with `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub(super) [u8; 81]);

impl Grid {
    pub const EMPTY: Grid = Grid([0; 81]);

    /// Reads exactly what `Display` writes. `paste` reads what people write.
    pub fn read(text: &str) -> Option<Grid> {
        let mut digits: [u8; 81] = text.as_bytes().try_into().ok()?;
        for digit in &mut digits {
            *digit = match *digit {
                b'.' => 0,
                b'1'..=b'9' => *digit - b'0',
                _ => return None,
            };
        }
        Some(Grid(digits))
    }

    pub fn digit(&self, cell: usize) -> usize {
        self.0[cell].into()
    }

    pub fn set(&mut self, cell: usize, digit: usize) {
        self.0[cell] = digit as u8;
    }

    /// The cells that hold `digit`, or with 0 the empty ones.
    pub fn holding(&self, digit: usize) -> Cells {
        (0..81).filter(|&cell| self.digit(cell) == digit).fold(0, |cells, cell| cells | only(cell))
    }

    pub fn filled(&self) -> Cells {
        ALL_CELLS & !self.holding(0)
    }

    /// This grid with all but `cells` blank.
    pub fn keeping(&self, cells: Cells) -> Grid {
        let mut kept = Grid::EMPTY;
        each(cells).for_each(|cell| kept.0[cell] = self.0[cell]);
        kept
    }

    pub fn differences(&self, other: &Grid) -> Cells {
        (0..81).filter(|&cell| self.0[cell] != other.0[cell]).fold(0, |cells, cell| cells | only(cell))
    }

    /// The cells whose digit is repeated in one of their houses.
    pub fn clashes(&self) -> Cells {
        DIGITS.map(|digit| self.holding(digit)).fold(0, |clashes, cells| clashes | cells & any_peers(cells))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&digit| out.write_char(if digit == 0 { '.' } else { (b'0' + digit).into() }))
    }
}
