//! Reads a file or standard input as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use freeplay::play::text;

use crate::failure::Failure;

pub const LIMIT_MB: u64 = 10;
const LIMIT_BYTES: u64 = LIMIT_MB * 1024 * 1024;

/// The whole of `file`, or of standard input for `-`, decoded and with `\n` line ends.
pub fn read(file: &Path) -> Result<String, Failure> {
    let (name, bytes) = if file == Path::new("-") {
        ("standard input".to_owned(), head(io::stdin().lock()))
    } else {
        (file.display().to_string(), File::open(file).and_then(head))
    };
    match bytes {
        Ok(bytes) if bytes.len() as u64 <= LIMIT_BYTES => Ok(text::decode(&bytes)),
        Ok(_) => Err(Failure::bad_input(format!("{name} is larger than the limit of {LIMIT_MB} MB"))),
        Err(error) => Err(Failure::bad_input(format!("cannot read {name}: {error}"))),
    }
}

/// Reads one byte past the limit at most, so that endless input is refused at once.
fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LIMIT_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
