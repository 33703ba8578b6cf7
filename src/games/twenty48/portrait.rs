//! A game beside another: its last board.

use super::rules::{Board, Variant};
use crate::play::History;
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Picture, Portrait, middle_of};

const PITCH: i32 = 100;
/// Each power of two has a colour, up to the largest tile that 4×4 can hold.
pub(super) const LAST_COLOUR: u32 = 17;

pub fn portrait(own: &History<Board>, _: &History<Board>) -> Portrait {
    let board = own.game();
    let size = board.size();
    let mut picture = Picture::new(size as i32 * PITCH, size as i32 * PITCH);
    let mut values = Vec::new();
    for (cell, tile) in board.cells().iter().enumerate() {
        let centre = middle_of(cell, size, PITCH);
        let paint =
            tile.map_or("well".to_owned(), |it| format!("face power-{}", it.value.ilog2().min(LAST_COLOUR)));
        match board.variant() {
            Variant::Classic => picture.tile(&paint, centre, 88),
            Variant::Bubble => picture.disc(&paint, centre, 45),
        }
        let value = tile.map(|tile| tile.value.to_string());
        if let Some(value) = &value {
            picture.label(&paint, centre, (128 / value.len() as i32).min(50), value);
        }
        values.push(value.unwrap_or_else(|| "empty".to_owned()));
    }
    let rows =
        (1..).zip(values.chunks(size)).map(|(number, row)| format!("Row {number}: {}.", row.join(", ")));
    Portrait {
        picture,
        in_words: Vec::from_iter(rows).join(" "),
        legend: String::new(),
        figures: vec![
            Figure::counted("Top tile", board.highest(), Best::Highest),
            Figure::counted("Moves", board.slides(), Best::Neither),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(variant: Variant, values: &[u64]) -> History<Board> {
        History::new(Board::of(variant, 3, values))
    }

    #[test]
    fn each_tile_has_its_value_and_its_colour_and_bubbles_are_round() {
        let values = [2, 0, 4, 0, 0, 0, 8192, 64, 2];
        let it = portrait(&standing(Variant::Classic, &values), &standing(Variant::Classic, &[16]));
        assert_eq!(it.in_words, "Row 1: 2, empty, 4. Row 2: empty, empty, empty. Row 3: 8192, 64, 2.");
        assert_eq!(
            [it.labels("power-1"), it.labels("power-6"), it.labels("power-13")],
            ["2 2", "64", "8192"]
        );
        assert_eq!(it.painted("power-6")[0].centre, (150, 250));
        assert_eq!(it.figures_text(), "Top tile 8192, Moves 0");
        assert!(!it.picture.svg(false).contains("<circle"));
        let bubbles = standing(Variant::Bubble, &values);
        assert_eq!(portrait(&bubbles, &bubbles).picture.svg(false).matches("<circle").count(), 9);
    }
}
