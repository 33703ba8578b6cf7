//! `engines sudoku`: the dealer, and the solver with the dealer's grades.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use freeplay::games::sudoku::level::Level;
use freeplay::games::sudoku::search::{self, Solutions};
use freeplay::games::sudoku::{dealer, paste};

use crate::failure::Failure;
use crate::input;
use crate::values::{expecting, number};

#[derive(Subcommand)]
pub enum Command {
    /// Prints the puzzles of seeds S, S+1, …: 81 characters, . for a blank
    Generate {
        /// easy, medium, hard or expert
        #[arg(long, default_value = "easy", value_parser = expecting("easy, medium, hard or expert", level_named))]
        level: Level,
        /// How many puzzles
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = number)]
        count: u32,
        /// The first puzzle's seed
        #[arg(long, value_name = "S", default_value_t = 0, value_parser = number)]
        seed: u32,
    },
    /// Prints each puzzle's solution and level (beyond if past expert), or none, or many
    Solve {
        /// Puzzles, in any form that the paste box takes
        #[arg(default_value = "-")]
        file: PathBuf,
    },
}

fn level_named(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.name() == name)
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Generate { level, count, seed } => generate(level, count, seed, out),
        Command::Solve { file } => solve(&file, out),
    }
}

fn generate(level: Level, count: u32, seed: u32, out: &mut dyn Write) -> Result<(), Failure> {
    for offset in 0..count {
        writeln!(out, "{}", dealer::deal(level, seed.wrapping_add(offset)))?;
    }
    Ok(())
}

fn solve(file: &Path, out: &mut dyn Write) -> Result<(), Failure> {
    let text = input::read(file)?;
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
