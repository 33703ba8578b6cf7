//! The field and the blocks that have settled in it.

use super::piece::{Piece, Shape};

pub const WIDTH: i32 = 10;
/// The rows of the field proper. As many again lie hidden above.
pub const HEIGHT: i32 = 20;

type Row = [Option<Shape>; WIDTH as usize];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Well {
    rows: Vec<Row>,
    garbage: usize,
}

impl Well {
    /// From the floor up, as far as the highest block.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many of the lowest rows are garbage. Each has one hole, so it never holds a block of the player's.
    pub(super) fn garbage(&self) -> usize {
        self.garbage
    }

    /// Pushes a row of garbage in from below. Its blocks' shape means nothing.
    pub(super) fn raise(&mut self, hole: i32) {
        self.rows.insert(0, std::array::from_fn(|x| (x as i32 != hole).then_some(Shape::O)));
        self.garbage += 1;
    }

    pub fn is_free(&self, (x, y): (i32, i32)) -> bool {
        (0..WIDTH).contains(&x)
            && (0..2 * HEIGHT).contains(&y)
            && self.rows.get(y as usize).is_none_or(|row| row[x as usize].is_none())
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Where the piece would come to rest.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece.y -= 1;
        }
        piece
    }

    /// Settles a piece that fits, takes out the full rows and says which they were.
    pub fn settle(&mut self, piece: Piece) -> Vec<i32> {
        piece.cells().into_iter().for_each(|cell| self.fill(cell, piece.shape));
        let is_full = |row: &Row| row.iter().all(Option::is_some);
        let full = (0..).zip(&self.rows).filter(|(_, row)| is_full(row)).map(|(y, _)| y).collect();
        self.garbage -= self.rows[..self.garbage].iter().filter(|row| is_full(row)).count();
        self.rows.retain(|row| !is_full(row));
        full
    }

    /// The well with a piece that fits, and with any rows that it fills still in place.
    pub(super) fn with(&self, piece: Piece) -> Well {
        let mut well = self.clone();
        piece.cells().into_iter().for_each(|cell| well.fill(cell, piece.shape));
        well
    }

    /// How many rows there are up to a column's highest block.
    pub(super) fn height(&self, x: i32) -> i32 {
        self.rows.iter().rposition(|row| row[x as usize].is_some()).map_or(0, |y| y as i32 + 1)
    }

    /// The empty cells that have a block above them.
    pub(super) fn holes(&self) -> Vec<(i32, i32)> {
        let covered = (0..WIDTH).flat_map(|x| (0..self.height(x)).map(move |y| (x, y)));
        covered.filter(|&cell| self.is_free(cell)).collect()
    }

    pub(super) fn fill(&mut self, (x, y): (i32, i32), shape: Shape) {
        self.rows.resize(self.rows.len().max(y as usize + 1), Row::default());
        self.rows[y as usize][x as usize] = Some(shape);
    }
}
