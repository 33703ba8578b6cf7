//! The games' own generators and solvers on the command line. See `docs/engines.md`.

mod failure;
mod gomoku;
mod input;
mod mines;
mod solitaire;
mod sudoku;
mod tetris;
mod twenty48;
mod values;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use failure::Failure;

/// Freeplay's generators and solvers
#[derive(Parser)]
#[command(name = "engines", disable_help_subcommand = true, after_help = format!(
    "Results go to standard output, one a line. Without FILE, or with -, input is standard\n\
     input, up to {} MB. Bad input gets a message on standard error and exit status 2.",
    input::LIMIT_MB
))]
enum Command {
    /// Deals, solves and grades Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Advises on 2048 and Bubble 2048, and plays them
    #[command(subcommand, name = "2048")]
    Twenty48(twenty48::Command),
    /// Deals Minesweeper boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Deals and solves Klondike
    #[command(subcommand)]
    Solitaire(solitaire::Command),
    /// Plays Tetris's bots against each other
    #[command(subcommand)]
    Tetris(tetris::Command),
    /// Plays Gomoku by the Gomocup protocol
    Gomoku(gomoku::protocol::Options),
    /// Plays two Gomocup programs against each other, and gives the first one's score
    GomokuMatch(gomoku::matches::Options),
    /// Remakes the data that Gomoku's engine is built with
    #[command(subcommand)]
    GomokuTrain(gomoku::train::Command),
}

fn main() -> ExitCode {
    let matches = for_every_command(Command::command()).get_matches_from(arguments());
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(command, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Help covers all the commands below one, a missing command is named as the fault, and `--seed -1`
/// is a bad seed and not an unknown option.
fn for_every_command(command: clap::Command) -> clap::Command {
    command
        .flatten_help(true)
        .arg_required_else_help(false)
        .mut_args(|option| {
            let takes_value = option.get_action().takes_values();
            option.allow_negative_numbers(takes_value)
        })
        .mut_subcommands(for_every_command)
}

/// The command line with its one or two words of command in lower case, the only one that clap knows.
fn arguments() -> Vec<OsString> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let command =
        words.iter_mut().skip(1).take(2).take_while(|word| !word.as_encoded_bytes().starts_with(b"-"));
    command.for_each(|word| word.make_ascii_lowercase());
    words
}

/// The output is buffered, so a command that holds a dialogue flushes it.
fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Sudoku(command) => sudoku::run(command, out),
        Command::Twenty48(command) => twenty48::run(command, out),
        Command::Mines(command) => mines::run(command, out),
        Command::Solitaire(command) => solitaire::run(command, out),
        Command::Tetris(command) => tetris::run(command, out),
        Command::Gomoku(options) => gomoku::protocol::run(options, out),
        Command::GomokuMatch(options) => gomoku::matches::run(options, out),
        Command::GomokuTrain(command) => gomoku::train::run(command, out),
    }
}
