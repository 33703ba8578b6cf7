//! The seven pieces and the Super Rotation System. x grows to the right and y upwards.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    pub const ALL: [Shape; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self as usize])
    }

    pub(super) fn of_letter(letter: char) -> Option<Shape> {
        Self::ALL.into_iter().find(|shape| shape.letter() == letter)
    }

    /// The cells as it spawns, around the cell that it turns on.
    pub fn cells(self) -> [(i32, i32); 4] {
        match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::Z => [(0, 0), (1, 0), (0, 1), (-1, 1)],
        }
    }
}

/// In quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// The shifts to try for a clockwise turn out of each facing. Turning back tries their opposites.
const KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The system has no half turn. This one may step once, the way the piece was facing.
const HALF_KICKS: [[(i8, i8); 2]; 4] =
    [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, -1)], [(0, 0), (-1, 0)]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// Quarter turns clockwise since it spawned, 0 to 3.
    pub facing: usize,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    /// In the two rows above the field.
    pub fn spawned(shape: Shape) -> Piece {
        Piece { shape, facing: 0, x: 4, y: 20 }
    }

    /// Where the player first has it, if there is room.
    pub(super) fn entered(shape: Shape) -> Piece {
        Piece::spawned(shape).moved(0, -1)
    }

    pub fn cells(self) -> [(i32, i32); 4] {
        self.shape.cells().map(|cell| self.place(cell))
    }

    /// Its cells from left to right, which are the same for two facings that look alike.
    pub(super) fn footprint(self) -> [(i32, i32); 4] {
        let mut cells = self.cells();
        // Four cells need no library sort, which the game's page would have to download.
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (cells[a], cells[b]) = (cells[a].min(cells[b]), cells[a].max(cells[b]));
        }
        cells
    }

    /// Where a cell of the unturned piece lies now.
    pub fn place(self, (mut x, mut y): (i32, i32)) -> (i32, i32) {
        for _ in 0..self.facing {
            // I and O turn on a corner between cells.
            (x, y) = match self.shape {
                Shape::I => (y + 1, -x),
                Shape::O => (y, 1 - x),
                _ => (y, -x),
            };
        }
        (self.x + x, self.y + y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The places that a turn tries, in order.
    pub fn turned(self, turn: Turn) -> Vec<Piece> {
        self.kicks(turn).collect()
    }

    /// `turned`, with nothing allocated.
    pub(super) fn kicks(self, turn: Turn) -> impl Iterator<Item = Piece> {
        let turned = Piece { facing: (self.facing + turn as usize) % 4, ..self };
        let table = if self.shape == Shape::I { &I_KICKS } else { &KICKS };
        let (shifts, sign): (&[(i8, i8)], i32) = match turn {
            Turn::Clockwise => (&table[self.facing], 1),
            Turn::Anticlockwise => (&table[turned.facing], -1),
            Turn::Half => (&HALF_KICKS[self.facing], 1),
        };
        shifts.iter().map(move |&(x, y)| turned.moved(sign * i32::from(x), sign * i32::from(y)))
    }
}
