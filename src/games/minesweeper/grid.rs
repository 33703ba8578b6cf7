//! The size of a board. Cells are numbered in reading order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const LONGEST_SIDE: usize = 50;

    pub fn new(width: usize, height: usize) -> Option<Grid> {
        let sides = 1..=Self::LONGEST_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(Grid { width, height })
    }

    /// Reads `30x16`.
    pub fn read(text: &str) -> Option<Grid> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Grid::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
    }

    /// Reads `X,Y`, counted from 0.
    pub fn read_cell(self, text: &str) -> Option<usize> {
        let (x, y) = text.split_once(',')?;
        let (x, y): (usize, usize) = (x.trim().parse().ok()?, y.trim().parse().ok()?);
        (x < self.width && y < self.height).then(|| self.cell(x, y))
    }

    pub fn write_cell(self, cell: usize) -> String {
        let (x, y) = self.place(cell);
        format!("{x},{y}")
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn cell(self, x: usize, y: usize) -> usize {
        y * self.width + x
    }

    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    pub fn centre(self) -> usize {
        self.cell(self.width / 2, self.height / 2)
    }

    /// In king's moves.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// The other cells no further away than `reach`.
    pub fn within(self, cell: usize, reach: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(cell);
        let span =
            move |middle: usize, side: usize| middle.saturating_sub(reach)..side.min(middle + reach + 1);
        span(y, self.height)
            .flat_map(move |y| span(x, self.width).map(move |x| self.cell(x, y)))
            .filter(move |&other| other != cell)
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        self.within(cell, 1)
    }
}
