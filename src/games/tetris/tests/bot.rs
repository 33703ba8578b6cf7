//! A player that looks at one piece at a time, and never holds.

use super::super::piece::Piece;
use super::super::round::{Happening, Round};
use super::super::rules::Tetris;
use super::super::well::{WIDTH, Well};
use super::send;

/// Lower is better: a high landing, edges between blocks and gaps, shafts and whatever covers a hole all cost.
fn untidiness(well: &Well, piece: Piece) -> i32 {
    let mut well = well.clone();
    let lines = well.settle(piece).len() as i32;
    let mut cost = 6 * piece.y - 6 * lines;
    for x in 0..WIDTH {
        let (mut cover, mut shaft) = (0, 0);
        for y in (0..24).rev() {
            let [here, left, right, below] =
                [(x, y), (x - 1, y), (x + 1, y), (x, y - 1)].map(|it| well.is_free(it));
            cover += i32::from(!here);
            if here {
                shaft = if left || right || cover > 0 { 0 } else { shaft + 1 };
                cost += 4 * (i32::from(!left) + i32::from(!right)) + 4 * shaft + 10 * cover.min(1) + cover;
            }
            cost += 10 * i32::from(here != below);
        }
    }
    cost
}

/// The inputs that place the piece in play.
fn best_plan(game: &Tetris) -> String {
    let plans = (0..4).flat_map(|turns| {
        (0..6).flat_map(move |cells| ["L l ", "R r "].map(|tap| "X ".repeat(turns) + &tap.repeat(cells)))
    });
    let best = plans.min_by_key(|plan| {
        let mut trial = game.clone();
        send(&mut trial, plan);
        untidiness(&game.well, game.well.landing(trial.piece()))
    });
    best.unwrap() + "H"
}

/// In one tick.
pub fn place_a_piece(round: &mut Round) -> Vec<Happening> {
    let plan = best_plan(&round.field);
    send(round, &plan)
}
