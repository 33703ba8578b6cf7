//! The marks that explain a hint or a loss on the board.

use super::scene::Marks;
use crate::games::minesweeper::hint::{self, Hint, provable};
use crate::games::minesweeper::rules::Minesweeper;
use crate::play::{Game, Status};

pub fn hint_marks(hint: &Hint) -> Marks {
    let verdict = match hint.verdict {
        hint::Verdict::Clear => "clear",
        hint::Verdict::Mine => "mine",
        hint::Verdict::Guess => "guess",
    };
    [
        (&hint.witnesses[..], "witness"),
        (&hint.mines, "certain"),
        (&hint.numbers, "number"),
        (&[hint.cell], verdict),
    ]
    .into_iter()
    .flat_map(|(cells, mark)| cells.iter().map(move |&cell| (cell, mark)))
    .collect()
}

/// After a loss, the cells that could have been proved safe.
pub fn loss_marks(game: &Minesweeper) -> Marks {
    let proved = if game.status() == Status::Lost { provable(game) } else { Vec::new() };
    (0..proved.len()).filter(|&cell| proved[cell] == Some(false)).map(|cell| (cell, "provable")).collect()
}
