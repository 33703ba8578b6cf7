//! The square of cells, and what lies beyond its edges.

use crate::play::Direction;

/// `(x, y)` from the top left.
pub type Cell = (i32, i32);

/// The cell that many steps away. It may be off the lawn.
pub fn shifted((x, y): Cell, direction: Direction, steps: i32) -> Cell {
    let (dx, dy) = direction.step();
    (x + dx * steps, y + dy * steps)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lawn {
    pub side: i32,
    pub wraps: bool,
}

impl Lawn {
    pub fn area(self) -> usize {
        (self.side * self.side) as usize
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.side * self.side).map(move |place| (place % self.side, place / self.side))
    }

    /// A cell's place among `cells`, if it is on the lawn.
    pub fn place_of(self, (x, y): Cell) -> Option<usize> {
        let range = 0..self.side;
        (range.contains(&x) && range.contains(&y)).then(|| (y * self.side + x) as usize)
    }

    /// Where a step leads, unless that is into the edge.
    pub fn beside(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (x, y) = shifted(cell, direction, 1);
        let wrapped = (x.rem_euclid(self.side), y.rem_euclid(self.side));
        (self.wraps || wrapped == (x, y)).then_some(wrapped)
    }

    /// In steps, with nothing in the way.
    pub fn distance(self, from: Cell, to: Cell) -> i32 {
        let span = |gap: i32| if self.wraps { gap.min(self.side - gap) } else { gap };
        span((to.0 - from.0).abs()) + span((to.1 - from.1).abs())
    }
}
