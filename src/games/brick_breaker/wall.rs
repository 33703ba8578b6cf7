//! The bricks of one level.

use super::Point;
use super::powers::{Power, Supply};
use crate::play::{Accent, Rng};

pub const COLUMNS: usize = 13;
pub const ROWS: usize = 14;
pub const BRICK_WIDTH: f64 = 32.0;
pub const BRICK_HEIGHT: f64 = 20.0;

/// One breakable brick in this many holds a power-up.
const BRICKS_PER_POWER: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain(Accent),
    /// Takes this many hits in all.
    Tough(u8),
    Explosive,
    Steel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub kind: Kind,
    pub hits_taken: u8,
    pub power: Option<Power>,
}

impl Brick {
    pub fn new(kind: Kind) -> Brick {
        Brick { kind, hits_taken: 0, power: None }
    }

    fn read(letter: char) -> Option<Brick> {
        let kind = match letter {
            't' => Kind::Plain(Accent::Tomato),
            'a' => Kind::Plain(Accent::Amber),
            'l' => Kind::Plain(Accent::Leaf),
            'e' => Kind::Plain(Accent::Teal),
            's' => Kind::Plain(Accent::Sky),
            'v' => Kind::Plain(Accent::Violet),
            'r' => Kind::Plain(Accent::Rose),
            '2' => Kind::Tough(2),
            '3' => Kind::Tough(3),
            '*' => Kind::Explosive,
            '#' => Kind::Steel,
            _ => return None,
        };
        Some(Brick::new(kind))
    }

    pub fn is_breakable(self) -> bool {
        self.kind != Kind::Steel
    }

    /// The hits that it takes from new.
    pub fn strength(self) -> u8 {
        if let Kind::Tough(hits) = self.kind { hits } else { 1 }
    }
}

/// A place in the wall, counted in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub usize);

impl Cell {
    pub fn at(column: usize, row: usize) -> Cell {
        Cell(row * COLUMNS + column)
    }

    /// The cell that a point lies in, if any.
    pub fn around(point: Point) -> Option<Cell> {
        let (column, row) = ((point.x / BRICK_WIDTH) as usize, (point.y / BRICK_HEIGHT) as usize);
        (column < COLUMNS && row < ROWS).then(|| Cell::at(column, row))
    }

    pub fn column(self) -> usize {
        self.0 % COLUMNS
    }

    pub fn row(self) -> usize {
        self.0 / COLUMNS
    }

    pub fn centre(self) -> Point {
        Point { x: (self.column() as f64 + 0.5) * BRICK_WIDTH, y: (self.row() as f64 + 0.5) * BRICK_HEIGHT }
    }

    /// This cell and those that touch it.
    pub fn block(self) -> impl Iterator<Item = Cell> {
        let around = |middle: usize, count: usize| middle.saturating_sub(1)..(middle + 2).min(count);
        around(self.row(), ROWS)
            .flat_map(move |row| around(self.column(), COLUMNS).map(move |column| Cell::at(column, row)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall([Option<Brick>; COLUMNS * ROWS]);

impl Wall {
    /// Reads the notation of `levels`.
    pub fn read(rows: &str) -> Wall {
        let mut cells = [None; COLUMNS * ROWS];
        for (cell, letter) in cells.iter_mut().zip(rows.split_ascii_whitespace().flat_map(str::chars)) {
            *cell = Brick::read(letter);
        }
        Wall(cells)
    }

    /// Hides power-ups before play, so that a seed has them in the same bricks for everyone.
    pub fn hide_powers(&mut self, supply: Supply, rng: &mut Rng) {
        let mut holders: Vec<&mut Brick> =
            self.0.iter_mut().flatten().filter(|brick| brick.is_breakable()).collect();
        rng.shuffle(&mut holders);
        let count = holders.len() / BRICKS_PER_POWER;
        for (brick, power) in holders.into_iter().zip(supply.bag(rng)).take(count) {
            brick.power = Some(power);
        }
    }

    pub fn get(&self, cell: Cell) -> Option<Brick> {
        *self.0.get(cell.0)?
    }

    pub fn set(&mut self, cell: Cell, brick: Option<Brick>) {
        if let Some(place) = self.0.get_mut(cell.0) {
            *place = brick;
        }
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.0.iter().enumerate().filter_map(|(index, brick)| Some((Cell(index), (*brick)?)))
    }

    pub fn breakable(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.bricks().filter(|(_, brick)| brick.is_breakable())
    }

    pub fn is_cleared(&self) -> bool {
        !self.0.iter().flatten().any(|brick| brick.is_breakable())
    }
}
