//! A field as bits, which is copied and changed without allocating.

use std::sync::LazyLock;

use super::super::super::piece::{Piece, Shape};
use super::super::super::well::{WIDTH, Well};

pub const COLUMNS: usize = WIDTH as usize;
/// Well above where a game is lost, and low enough for any piece on top to stay within the bits.
const MOST_ROWS: usize = 24;

/// A shape in one facing.
#[derive(Clone, Copy, Default)]
pub struct Form {
    /// From the cell that it turns on to its bottom left corner.
    pub left: i32,
    bottom: i32,
    pub width: usize,
    columns: [u32; 4],
}

static FORMS: LazyLock<[[Form; 4]; 7]> =
    LazyLock::new(|| Shape::ALL.map(|shape| [0, 1, 2, 3].map(|facing| Form::trace(shape, facing))));

impl Form {
    pub fn of(piece: Piece) -> &'static Form {
        &FORMS[piece.shape as usize][piece.facing]
    }

    fn trace(shape: Shape, facing: usize) -> Form {
        let cells = Piece { shape, facing, x: 0, y: 0 }.cells();
        let (left, bottom) =
            cells.iter().fold(cells[0], |least, cell| (least.0.min(cell.0), least.1.min(cell.1)));
        let mut form = Form { left, bottom, ..Form::default() };
        for (x, y) in cells {
            form.columns[(x - left) as usize] |= 1 << (y - bottom);
            form.width = form.width.max((x - left + 1) as usize);
        }
        form
    }
}

/// A word for each column, whose lowest bit is on the floor. Heights and holes are then one instruction each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub [u32; COLUMNS]);

impl Stack {
    pub fn of(well: &Well) -> Stack {
        let mut stack = Stack::default();
        for (y, row) in well.rows().iter().take(MOST_ROWS).enumerate() {
            for (column, block) in stack.0.iter_mut().zip(row) {
                *column |= u32::from(block.is_some()) << y;
            }
        }
        stack
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; COLUMNS]
    }

    /// The walls and the floor are taken too.
    pub fn is_taken(&self, (x, y): (i32, i32)) -> bool {
        y < 0 || self.0.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let form = Form::of(piece);
        let (x, y) = (piece.x + form.left, piece.y + form.bottom);
        x >= 0
            && y >= 0
            && x as usize + form.width <= COLUMNS
            && (0..form.width).all(|place| self.0[x as usize + place] & form.columns[place] << y == 0)
    }

    /// Where a piece that fits comes to rest.
    pub fn landing(&self, piece: Piece) -> Piece {
        let form = Form::of(piece);
        let (x, y) = ((piece.x + form.left) as usize, (piece.y + form.bottom) as u32);
        let mut fall = y;
        for place in 0..form.width {
            let lowest = y + form.columns[place].trailing_zeros();
            fall = fall.min(lowest - height(self.0[x + place] & below(lowest)));
        }
        piece.moved(0, -(fall as i32))
    }

    /// Settles a piece that fits, takes out the full rows and says how many they were.
    pub fn settle(&mut self, piece: Piece) -> usize {
        let form = Form::of(piece);
        let (x, y) = ((piece.x + form.left) as usize, piece.y + form.bottom);
        for place in 0..form.width {
            self.0[x + place] |= form.columns[place] << y;
        }
        let mut full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let lines = full.count_ones() as usize;
        while full != 0 {
            let kept = below(height(full) - 1);
            for column in &mut self.0 {
                *column = *column & kept | *column >> 1 & !kept;
            }
            full &= kept;
        }
        lines
    }
}

/// How many rows there are up to a column's highest block.
pub fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// The bits of the lowest `rows`.
pub fn below(rows: u32) -> u32 {
    (1 << rows) - 1
}
