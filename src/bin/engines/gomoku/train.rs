//! Remakes the data that the engine is built with.

use std::io::Write;

use freeplay::games::gomoku::board::write_points;
use freeplay::games::gomoku::engine::training;

use crate::Engine;
use crate::arguments::Arguments;
use crate::failure::Failure;

pub const ENGINE: Engine = Engine { name: "gomoku-train", usage: USAGE, run };

const USAGE: &str = "\
gomoku-train weights [--games 4000] [--nodes 3000] [--seed S]
    Plays itself, and prints a new src/games/gomoku/engine/weights.rs.
gomoku-train openings [--count 50] [--seed S]
    Openings of four stones that the master finds even.";

type Command = fn(Arguments, u32, &mut dyn Write) -> Result<(), Failure>;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let command = arguments.command::<Command>(&[("weights", weights), ("openings", openings)])?;
    let seed = arguments.number("--seed")?.unwrap_or(0);
    command(arguments, seed, out)
}

fn weights(mut arguments: Arguments, seed: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let games = arguments.number("--games")?.unwrap_or(4000);
    let nodes = arguments.number("--nodes")?.unwrap_or(3000);
    arguments.finish()?;
    Ok(writeln!(out, "{}", training::refit(games, nodes.into(), seed))?)
}

fn openings(mut arguments: Arguments, seed: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let count = arguments.number("--count")?.unwrap_or(50);
    arguments.finish()?;
    for number in 0..count {
        writeln!(out, "{}", write_points(&training::balanced_opening(seed.wrapping_add(number))))?;
        out.flush()?;
    }
    Ok(())
}
