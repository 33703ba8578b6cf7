//! A game beside another: its grid, shaded by the order in which it was solved.

use super::grid::{Cells, cell_name, each, has};
use super::sheet::Sheet;
use crate::play::History;
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Form, Picture, Portrait, middle_of, retrace};

const PITCH: i32 = 20;
const SIDE: i32 = 9 * PITCH;
const CORNER: &str = "M1-10h9v9z";
/// The opacity of the first cell's shade.
const PALEST: usize = 14;

#[derive(Default)]
struct Solving {
    /// The cells that the player filled rightly, in the order in which each got its digit for good.
    order: Vec<usize>,
    once_wrong: Cells,
    wrong_digits: u32,
    pencil_moves: u32,
}

impl Solving {
    fn of(history: &History<Sheet>) -> Solving {
        let (mut solving, mut before) = (Solving::default(), *history.position_after(0).game().digits());
        retrace(history, |_, sheet, _| {
            let game = sheet.game();
            let changed = game.digits().differences(&before);
            let wrong = changed & game.mistakes();
            solving.order.retain(|&cell| !has(changed, cell));
            solving.order.extend(each(changed & game.digits().filled() & !wrong));
            solving.once_wrong |= wrong;
            solving.wrong_digits += wrong.count_ones();
            solving.pencil_moves += u32::from(changed == 0);
            before = *game.digits();
        });
        solving
    }

    fn in_words(&self) -> String {
        let names = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| cell_name(cell))).join("; ");
        let few = self.order.len().div_ceil(2).min(3);
        let (first, last) = (&self.order[..few], &self.order[self.order.len() - few..]);
        let wrong = match self.once_wrong {
            0 => "No wrong digit.".to_owned(),
            cells => format!("Wrong at first: {}.", names(&Vec::from_iter(each(cells)))),
        };
        format!("Filled first: {}. Filled last: {}. {wrong}", names(first), names(last))
    }
}

pub fn portrait(own: &History<Sheet>, _: &History<Sheet>) -> Portrait {
    let (game, solving) = (own.game().game(), Solving::of(own));
    let middle = |cell| middle_of(cell, 9, PITCH);
    let mut picture = Picture::new(SIDE, SIDE);
    for (number, &cell) in solving.order.iter().enumerate() {
        let shade = picture.add("shade", middle(cell), Form::Block { size: (PITCH, PITCH), rounding: 0 });
        shade.opacity = PALEST + (100 - PALEST) * number / (solving.order.len() - 1).max(1);
    }
    each(solving.once_wrong).for_each(|cell| picture.sign("slip", middle(cell), CORNER));
    picture.rule("rule", PITCH);
    picture.rule("box", 3 * PITCH);
    for cell in each(game.digits().filled()) {
        let paint = if has(game.givens(), cell) { "given" } else { "entry" };
        picture.label(paint, middle(cell), 13, game.digits().digit(cell));
    }
    Portrait {
        picture,
        in_words: solving.in_words(),
        legend: "The stronger the blue, the later a cell was filled. A red corner had a wrong digit."
            .to_owned(),
        figures: vec![
            Figure::counted("Wrong digits", solving.wrong_digits, Best::Lowest),
            Figure::counted("Pencil moves", solving.pencil_moves, Best::Neither),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::testing::portrayed;

    /// It lacks the 5, the 3 and the 4 that begin its first row.
    const DEAL: &str = "...678912672195348198342567859761423426853791713924856961537284287419635345286179";

    #[test]
    fn cells_are_shaded_in_the_order_in_which_they_came_right_for_good() {
        let it = portrayed(portrait, DEAL, ["=134 =115 +123 =129 =128 =117 =123 =115", "=115 =123 =134"]);
        let shades = Vec::from_iter(it.painted("shade").iter().map(|shape| (shape.centre.0, shape.opacity)));
        assert_eq!(shades, [(50, PALEST), (30, 57), (10, 100)]);
        assert_eq!(Vec::from_iter(it.painted("slip").iter().map(|shape| shape.centre.0)), [10, 30]);
        assert_eq!(it.labels("entry"), "5 3 4");
        assert_eq!(it.figures_text(), "Wrong digits 3, Pencil moves 1");
        let [a, b, c] = [0, 1, 2].map(cell_name);
        assert_eq!(
            it.in_words,
            format!("Filled first: {c}; {b}. Filled last: {b}; {a}. Wrong at first: {a}; {b}.")
        );
    }
}
