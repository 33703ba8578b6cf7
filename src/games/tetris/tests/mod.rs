mod drills;
mod feats;
mod runs;
mod timing;
mod training;
mod turning;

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
fn send(game: &mut Tetris, inputs: &str) -> Vec<Event> {
    let inputs: Vec<Input> = inputs.split_whitespace().map(|token| Input::read(token).unwrap()).collect();
    let mut events = Vec::new();
    game.tick(&inputs, &mut events);
    events
}

fn wait(game: &mut Tetris, ticks: u32) {
    for _ in 0..ticks {
        send(game, "");
    }
}
