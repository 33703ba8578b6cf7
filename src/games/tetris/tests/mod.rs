pub(crate) mod bot;
mod dig;
mod drills;
mod feats;
mod runs;
mod timing;
mod training;
mod turning;
mod zen;

use super::input::Input;
use super::piece::{Piece, Shape};
use super::rules::{Event, Falling, Tetris};
use super::well::Well;
use crate::play::{Notation, Options, TickGame};

fn marathon(level: u32) -> Tetris {
    Tetris::start(1, &Options::from_pairs(&[("level", &level.to_string())]))
}

/// Rows from the top down, with `#` for a block.
fn well(rows: &[&str]) -> Well {
    let mut well = Well::default();
    for (y, row) in (0..).zip(rows.iter().rev()) {
        row.match_indices('#').for_each(|(x, _)| well.fill((x as i32, y), Shape::O));
    }
    well
}

fn arrange(game: &mut Tetris, rows: &[&str], (shape, facing, x, y): (Shape, usize, i32, i32)) {
    game.well = well(rows);
    game.falling = Falling::new(Piece { shape, facing, x, y });
    assert!(game.well.fits(game.piece()));
}

/// One tick, with inputs in their notation.
fn send<G: TickGame>(game: &mut G, inputs: &str) -> Vec<G::Event> {
    let inputs: Vec<G::Move> =
        inputs.split_whitespace().map(|token| Notation::read(token).unwrap()).collect();
    let mut events = Vec::new();
    game.tick(&inputs, &mut events);
    events
}

fn wait(game: &mut impl TickGame, ticks: u32) {
    for _ in 0..ticks {
        send(game, "");
    }
}
