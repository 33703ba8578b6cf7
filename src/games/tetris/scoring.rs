//! What a settled piece is worth, and what the feat is called.

use super::piece::Piece;

/// Version 1 pays no more for a perfect Tetris that is back to back.
pub(super) const RULES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// Of a T whose last move was a turn, which took the table's last kick if `turned_far`.
    pub(super) fn of(piece: Piece, turned_far: bool, is_taken: &dyn Fn((i32, i32)) -> bool) -> Spin {
        let taken = |y: i32| [-1, 1].into_iter().filter(|&x| is_taken(piece.place((x, y)))).count();
        match (taken(1), taken(-1)) {
            (2, 1 | 2) => Spin::Full,
            (1, 2) if turned_far => Spin::Full,
            (1, 2) => Spin::Mini,
            _ => Spin::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    /// 0 to 4.
    pub lines: usize,
    pub spin: Spin,
    pub back_to_back: bool,
    /// How many pieces in a row cleared lines before this one did.
    pub combo: u32,
    pub perfect: bool,
}

impl Feat {
    /// At level 1.
    pub fn points(self) -> u32 {
        self.points_under(RULES)
    }

    pub(super) fn points_under(self, rules: u32) -> u32 {
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 1600, 0],
            Spin::Full => [400, 800, 1200, 1600, 0],
        }[self.lines];
        let bonus = if self.back_to_back { base / 2 } else { 0 };
        let perfect_tetris = if self.back_to_back && rules >= 2 { 3200 } else { 2000 };
        let perfect = if self.perfect { [0, 800, 1200, 1800, perfect_tetris][self.lines] } else { 0 };
        base + bonus + 50 * self.combo + perfect
    }

    /// The spin and the lines, either of which may be empty.
    pub fn name(self) -> (&'static str, &'static str) {
        let spin = match self.spin {
            Spin::None => "",
            Spin::Mini => "Mini T-spin",
            Spin::Full => "T-spin",
        };
        (spin, ["", "Single", "Double", "Triple", "Tetris"][self.lines])
    }
}

/// The runs that make a feat worth more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// Pieces in a row that cleared lines.
    pub clears: u32,
    /// Clears in a row that were a Tetris or a spin.
    pub difficult: u32,
}

impl Streaks {
    pub fn judge(&mut self, lines: usize, spin: Spin, perfect: bool) -> Feat {
        if lines == 0 {
            self.clears = 0;
        } else {
            self.clears += 1;
            self.difficult = if lines == 4 || spin != Spin::None { self.difficult + 1 } else { 0 };
        }
        let back_to_back = lines > 0 && self.difficult > 1;
        Feat { lines, spin, back_to_back, combo: self.clears.saturating_sub(1), perfect }
    }
}
