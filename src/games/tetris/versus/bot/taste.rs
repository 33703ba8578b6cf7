//! What a stack and a clear are worth to a bot.

use super::super::super::piece::{Piece, Shape};
use super::super::super::scoring::{Feat, Spin};
use super::super::attack::attack;
use super::stack::{COLUMNS, Stack, below, height};

/// Above this many rows, counting those on their way, a stack is in danger.
const SAFE_HEIGHT: u32 = 9;
/// Blocks further above a hole than this make it no worse.
const DEEPEST_COVER: u32 = 5;

/// Whole numbers, so that every platform chooses alike. A positive one is a liking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taste {
    /// For the square of the rows above the safe height.
    pub danger: i32,
    pub hole: i32,
    pub row_with_holes: i32,
    /// For each block above a column's highest hole.
    pub cover: i32,
    /// For each step between neighbours, leaving out the lowest column, and for its square.
    pub step: i32,
    pub step_squared: i32,
    /// For each place where a row goes from full to empty or back.
    pub break_in_row: i32,
    /// For each row, up to four, that lacks only the lowest column.
    pub ready_row: i32,
    /// For a slot into which a T can spin, by the lines that it would clear.
    pub slot: [i32; 3],
    pub back_to_back: i32,
    /// For each row of attack.
    pub attack: i32,
    /// For each line of a clear that ends a run of back to back, and for the clear itself.
    pub plain_line: i32,
    pub plain_clear: i32,
    /// For a T that is placed without a spin.
    pub spent_t: i32,
}

impl Taste {
    pub fn of_move(&self, shape: Shape, feat: Feat) -> i32 {
        let is_plain = feat.spin == Spin::None && (1..4).contains(&feat.lines);
        let spends_t = shape == Shape::T && (feat.spin != Spin::Full || feat.lines == 0);
        self.attack * attack(feat) as i32
            + i32::from(is_plain) * (self.plain_clear + self.plain_line * feat.lines as i32)
            + i32::from(spends_t) * self.spent_t
    }

    /// `incoming` rows are about to lift it.
    pub fn of_stack(&self, stack: &Stack, incoming: u32) -> i32 {
        let top = height(stack.0.iter().fold(0, |any, column| any | column));
        let excess = (top + incoming).saturating_sub(SAFE_HEIGHT) as i32;
        let value = self.danger * excess * excess;
        let Some(spun) = t_slot(stack) else { return value + self.of_shape(stack) };
        // The roof of a slot that is ready is no fault, so the stack is judged as the spin would leave it.
        let mut after = *stack;
        let lines = after.settle(spun);
        value + self.slot[lines] + self.of_shape(if lines == 2 { &after } else { stack })
    }

    fn of_shape(&self, Stack(columns): &Stack) -> i32 {
        let mut heights = [0; COLUMNS];
        let (mut lowest, mut holes, mut rows_with_holes, mut cover, mut breaks) = (0, 0, 0, 0, 0);
        for x in 0..COLUMNS {
            heights[x] = height(columns[x]);
            if heights[x] <= heights[lowest] {
                lowest = x;
            }
            let empty = !columns[x] & below(heights[x]);
            if empty != 0 {
                holes += empty.count_ones();
                rows_with_holes |= empty;
                cover += (heights[x] - height(empty)).min(DEEPEST_COVER);
            }
            if x > 0 {
                breaks += (columns[x] ^ columns[x - 1]).count_ones();
            }
        }
        let (mut steps, mut squares, mut ready) = (0, 0, u32::MAX);
        let mut last = heights[usize::from(lowest == 0)];
        for x in 0..COLUMNS {
            if x != lowest {
                let step = heights[x].abs_diff(last);
                (steps, squares, last) = (steps + step, squares + step * step, heights[x]);
                ready &= columns[x];
            }
        }
        self.hole * holes as i32
            + self.row_with_holes * rows_with_holes.count_ones() as i32
            + self.cover * cover as i32
            + self.step * steps as i32
            + self.step_squared * squares as i32
            + self.break_in_row * breaks as i32
            + self.ready_row * (ready >> heights[lowest]).trailing_ones().min(4) as i32
    }
}

/// A T that points down into a notch, with a roof over one arm and open sky over the rest.
fn t_slot(Stack(columns): &Stack) -> Option<Piece> {
    for x in 1..COLUMNS - 1 {
        // The side with the roof is the higher one.
        let (open, roofed) = (columns[x - 1].min(columns[x + 1]), columns[x - 1].max(columns[x + 1]));
        let y = height(open);
        if y > 0 && roofed >> (y - 1) & 0b111 == 0b101 && height(columns[x]) < y {
            return Some(Piece { shape: Shape::T, facing: 2, x: x as i32, y: y as i32 });
        }
    }
    None
}
