//! What is on each cell, for choosing where an apple or a wall may appear.

use std::mem::take;

use super::lawn::{Cell, Lawn, shifted};
use crate::play::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Clear,
    /// Empty, but the head could be there before the player can react.
    JustAhead,
    /// By the snake or by an apple.
    Taken,
    Wall,
    OffTheLawn,
}

impl Plot {
    pub fn is_empty(self) -> bool {
        matches!(self, Plot::Clear | Plot::JustAhead)
    }
}

pub struct Survey {
    pub lawn: Lawn,
    plots: Vec<Plot>,
}

impl Survey {
    pub fn new(lawn: Lawn) -> Survey {
        Survey { lawn, plots: vec![Plot::Clear; lawn.area()] }
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, plot: Plot) {
        for place in cells.into_iter().filter_map(|cell| self.lawn.place_of(cell)) {
            self.plots[place] = plot;
        }
    }

    /// How many empty cells lie in a row from a cell, in each direction, up to `most`.
    pub fn runs_from(&self, cell: Cell, most: i32) -> [usize; 4] {
        let is_empty = |way, steps| self.at(shifted(cell, way, steps)).is_empty();
        Direction::ALL.map(|way| (1..=most).take_while(|&steps| is_empty(way, steps)).count())
    }

    /// It does not look round an edge, even one that wraps.
    pub fn at(&self, cell: Cell) -> Plot {
        self.lawn.place_of(cell).map_or(Plot::OffTheLawn, |place| self.plots[place])
    }

    /// In reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.lawn.cells().filter(|&cell| self.at(cell).is_empty())
    }

    /// The largest stretch of empty cells that hang together.
    pub fn open_ground(&self) -> Vec<Cell> {
        let mut unseen = Vec::from_iter(self.plots.iter().map(|plot| plot.is_empty()));
        let mut discovers = |cell| self.lawn.place_of(cell).is_some_and(|place| take(&mut unseen[place]));
        let stretch_around = |first| {
            let (mut stretch, mut explored) = (vec![discovers(first).then_some(first)?], 0);
            while let Some(&from) = stretch.get(explored) {
                let neighbours = Direction::ALL.into_iter().filter_map(|way| self.lawn.beside(from, way));
                stretch.extend(neighbours.filter(|&cell| discovers(cell)));
                explored += 1;
            }
            Some(stretch)
        };
        self.lawn.cells().filter_map(stretch_around).max_by_key(Vec::len).unwrap_or_default()
    }
}
