//! A drill's position: a stack and a few known pieces, which wait for the player.

use super::piece::Shape;
use super::well::{WIDTH, Well};

const MOST_PIECES: usize = 5;
/// Well short of where pieces enter.
const MOST_ROWS: usize = 12;

/// Spelt `2:JLI:T:####..####/#####.####`, with the rows from the floor up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// How many pieces are to be placed.
    pub count: usize,
    /// The piece in play, and then the previews.
    pub queue: Vec<Shape>,
    pub held: Option<Shape>,
    pub well: Well,
}

/// What a game keeps beside its own state while it is a drill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Practice {
    pub pieces_left: usize,
    /// The shape of the blocks that were there at the start. None of the drill's pieces has it.
    pub filler: Shape,
}

impl Position {
    pub fn read(text: &str) -> Option<Position> {
        let [count, queue, held, rows] = *text.split(':').collect::<Vec<_>>() else { return None };
        let shapes = |letters: &str| letters.chars().map(Shape::of_letter).collect::<Option<Vec<_>>>();
        let (count, queue, held) = (count.parse().ok()?, shapes(queue)?, shapes(held)?);
        let is_sound = (1..=MOST_PIECES).contains(&queue.len())
            && held.len() <= 1
            && (1..=queue.len() + held.len()).contains(&count)
            && rows.split('/').count() <= MOST_ROWS
            && rows.split('/').all(|row| row.len() == WIDTH as usize && row.contains('.'));
        let mut position = Position { count, queue, held: held.first().copied(), well: Well::default() };
        let filler = position.filler().filter(|_| is_sound)?;
        for (y, row) in (0..).zip(rows.split('/')) {
            row.match_indices('#').for_each(|(x, _)| position.well.fill((x as i32, y), filler));
        }
        Some(position)
    }

    pub fn write(&self) -> String {
        let queue: String = self.queue.iter().map(|shape| shape.letter()).collect();
        let held: String = self.held.iter().map(|shape| shape.letter()).collect();
        let row = |y| (0..WIDTH).map(|x| if self.well.is_free((x, y)) { '.' } else { '#' }).collect();
        let rows: Vec<String> = (0..self.well.rows().len().max(1) as i32).map(row).collect();
        format!("{}:{queue}:{held}:{}", self.count, rows.join("/"))
    }

    pub fn practice(&self) -> Option<Practice> {
        Some(Practice { pieces_left: self.count, filler: self.filler()? })
    }

    fn filler(&self) -> Option<Shape> {
        Shape::ALL.into_iter().find(|&shape| !self.queue.contains(&shape) && self.held != Some(shape))
    }
}
