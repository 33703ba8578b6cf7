//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// The arguments or the input are at fault.
    BadInput(String),
    /// Results could not be written. `?` on any `io::Error` gives this.
    Output(io::Error),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Bad input on a line, counted from 1.
    pub fn on_line(line: usize, cause: impl Display) -> Self {
        Self::BadInput(format!("line {line}: {cause}"))
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            // The reader has all it wants, as in `engines … | head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (format!("cannot write the results: {error}"), 1),
            Self::BadInput(message) => (message, 2),
        };
        // `eprintln!` would panic if standard error were closed too.
        let _ = writeln!(io::stderr(), "engines: {message}");
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
