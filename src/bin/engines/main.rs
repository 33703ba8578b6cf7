//! The games' own generators and solvers on the command line. See `docs/engines.md`.

mod arguments;
mod failure;
mod gomoku;
mod input;
mod mines;
mod solitaire;
mod sudoku;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use arguments::Arguments;
use failure::Failure;

const ENGINES: &[Engine] = &[
    sudoku::ENGINE,
    mines::ENGINE,
    solitaire::ENGINE,
    gomoku::protocol::ENGINE,
    gomoku::matches::ENGINE,
    gomoku::train::ENGINE,
];

/// One game's commands.
struct Engine {
    name: &'static str,
    /// Its part of `--help`.
    usage: &'static str,
    /// Takes the arguments after the name. The output is buffered: flush it in a dialogue.
    run: fn(Arguments, &mut dyn Write) -> Result<(), Failure>,
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(Arguments::new(std::env::args_os().skip(1)), &mut out);
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    if arguments.flag("--help") || arguments.flag("-h") {
        return Ok(write_help(out)?);
    }
    let engines: Vec<_> = ENGINES.iter().map(|e| (e.name, e.run)).collect();
    arguments.command(&engines)?(arguments, out)
}

fn write_help(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Freeplay's generators and solvers.\n")?;
    for engine in ENGINES {
        writeln!(out, "{}\n", engine.usage.trim_end())?;
    }
    writeln!(
        out,
        "Results go to standard output, one a line. Without FILE, or with -, input is standard\n\
         input, up to {} MB. Bad input gets a message on standard error and exit status 2.",
        input::LIMIT_MB
    )
}
