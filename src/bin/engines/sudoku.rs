//! `engines sudoku`: the dealer, and the solver with the dealer's grades.

use std::io::Write;

use freeplay::games::sudoku::level::Level;
use freeplay::games::sudoku::search::{self, Solutions};
use freeplay::games::sudoku::{dealer, paste};

use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::{Engine, input};

pub const ENGINE: Engine = Engine {
    name: "sudoku",
    usage: "\
engines sudoku generate [--level easy|medium|hard|expert] [--count N] [--seed S]
    The puzzles of seeds S, S+1, …: 81 characters, . for a blank. Defaults: easy, 1, 0.
engines sudoku solve [FILE]
    For each puzzle its solution and level (beyond if past expert), or none, or many.",
    run,
};

type Command = fn(Arguments, &mut dyn Write) -> Result<(), Failure>;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    arguments.command::<Command>(&[("generate", generate), ("solve", solve)])?(arguments, out)
}

fn generate(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let levels = Level::ALL.map(|level| (level.name(), level));
    let level = arguments.choice("--level", &levels)?.unwrap_or(Level::Easy);
    let count = arguments.number("--count")?.unwrap_or(1);
    let seed = arguments.number("--seed")?.unwrap_or(0);
    arguments.finish()?;
    for offset in 0..count {
        writeln!(out, "{}", dealer::deal(level, seed.wrapping_add(offset)))?;
    }
    Ok(())
}

fn solve(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let text = input::read(arguments.file()?.as_deref())?;
    for puzzle in paste::read(&text).map_err(|problem| Failure::on_line(problem.line, problem.cause))? {
        match search::solve(&puzzle) {
            Solutions::None => writeln!(out, "none")?,
            Solutions::Many => writeln!(out, "many")?,
            Solutions::One(solution) => {
                writeln!(out, "{solution} {}", dealer::grade(&puzzle).map_or("beyond", Level::name))?;
            }
        }
    }
    Ok(())
}
