//! `engines mines`: no-guess Minesweeper boards.

use std::io::Write;

use freeplay::games::minesweeper::generator::Order;
use freeplay::games::minesweeper::grid::Grid;
use freeplay::play::Rng;

use crate::Engine;
use crate::arguments::Arguments;
use crate::failure::Failure;

pub const ENGINE: Engine = Engine {
    name: "mines",
    usage: "engines mines generate [--size 30x16] [--mines 99] [--start X,Y] [--count N] [--seed S]\n    \
            Prints boards that need no guess from the start, which counts from 0 and is the centre\n    \
            unless given. Rows are joined by /, with * for a mine.",
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    arguments.command(&[("generate", ())])?;
    let sizes = format!("WIDTHxHEIGHT, each from 1 to {}", Grid::LONGEST_SIDE);
    let grid = arguments.value("--size", &sizes, Grid::read)?.unwrap_or(Grid { width: 30, height: 16 });
    let mines = arguments.number("--mines")?.unwrap_or(99) as usize;
    let cells = format!("X,Y from 0,0 to {}", grid.write_cell(grid.area() - 1));
    let start = arguments.value("--start", &cells, |text| grid.read_cell(text))?.unwrap_or(grid.centre());
    let count = arguments.number("--count")?.unwrap_or(1);
    let seed = arguments.number("--seed")?.unwrap_or(0);
    arguments.finish()?;
    for index in 0..count {
        let field = Order { grid, mines, start }.fair_field(&mut Rng::stream(seed, index));
        writeln!(out, "{}", field.map_err(|reason| Failure::bad_input(reason.0))?.write())?;
    }
    Ok(())
}
