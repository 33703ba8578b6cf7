//! Reads puzzles as people paste and save them: one a line, or as grids, among titles and comments.

mod line;
mod open;
mod sheet;

use std::fmt;

use super::grid::Grid;
use crate::play::text;
use line::{LONG_RUN, Line, Row};
pub use open::{LIMIT_BYTES, TOO_LARGE, open};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoPuzzle,
    CellCount(usize),
    /// One row of a grid is too long or too short.
    RowLength {
        row: usize,
        total: usize,
    },
    Character(char),
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPuzzle => {
                out.write_str("found no cells, but a puzzle has 81: digits, with . or 0 for a blank")
            }
            Self::CellCount(1) => out.write_str("found 1 cell, but a puzzle has 81"),
            Self::CellCount(count) => write!(out, "found {count} cells, but a puzzle has 81"),
            Self::RowLength { row, total } => {
                write!(
                    out,
                    "found {row} cells in this row and {total} in all, but a puzzle has 81, in rows of 9"
                )
            }
            Self::Character(found) if found.is_control() => {
                out.write_str("found a control character among the cells")
            }
            Self::Character(found) => {
                write!(out, "found “{found}”, which is neither a digit nor a blank (. or 0)")
            }
        }
    }
}

/// Every puzzle in `text`, of which there is at least one.
pub fn read(text: &str) -> Result<Vec<Grid>, Problem> {
    let mut reader = Reader::default();
    let mut is_progress = false;
    for (index, text) in text::normalise(text).lines().enumerate() {
        // An .sdk file may follow its puzzle with the player's progress or the solution.
        if let Some(section) = line::section(text) {
            is_progress = !section.eq_ignore_ascii_case("puzzle") && reader.has_cells();
        }
        match if is_progress {
            Line::Break
        } else {
            line::classify(text, index + 1, reader.rows.len() % 9 != 0)?
        } {
            Line::Rule => {}
            Line::Break => reader.end_paragraph()?,
            Line::Row(row) => reader.rows.push(row),
            Line::Puzzle(cells) => {
                reader.end_puzzle()?;
                reader.take(&cells);
            }
        }
    }
    reader.end_puzzle()?;
    if reader.puzzles.is_empty() {
        Err(Problem { line: 1, cause: Cause::NoPuzzle })
    } else {
        Ok(reader.puzzles)
    }
}

#[derive(Default)]
struct Reader {
    puzzles: Vec<Grid>,
    /// Rows from earlier paragraphs that are not yet a whole puzzle, as when blank lines part the bands.
    pending: Vec<Row>,
    /// The rows of this paragraph.
    rows: Vec<Row>,
}

impl Reader {
    fn has_cells(&self) -> bool {
        !(self.puzzles.is_empty() && self.pending.is_empty() && self.rows.is_empty())
    }

    fn take(&mut self, cells: &[u8]) {
        self.puzzles.extend(cells.as_chunks::<81>().0.iter().map(|cells| Grid(*cells)));
    }

    fn end_paragraph(&mut self) -> Result<(), Problem> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let mut rows = sheet::tidy(std::mem::take(&mut self.rows));
        let (before, added) = (cell_count(&self.pending), cell_count(&rows));
        if before > 0 && before + added > 81 && !(before + added).is_multiple_of(81) && added >= 81 {
            return Err(miscount(&self.pending));
        }
        self.pending.append(&mut rows);
        // A bare number above a grid is its title.
        if matches!(&self.pending[..], [title, next, ..] if title.cells.len() < 7 && next.cells.len() == 9) {
            self.pending.remove(0);
        }
        let count = cell_count(&self.pending);
        if count >= 81 {
            let is_wrapped = self.pending.iter().any(|row| row.cells.len() >= LONG_RUN);
            if !count.is_multiple_of(81) || is_wrapped && count > 81 || odd_row(&self.pending).is_some() {
                return Err(miscount(&self.pending));
            }
            let cells: Vec<u8> = self.pending.drain(..).flat_map(|row| row.cells).collect();
            self.take(&cells);
        }
        Ok(())
    }

    fn end_puzzle(&mut self) -> Result<(), Problem> {
        self.end_paragraph()?;
        if self.pending.is_empty() { Ok(()) } else { Err(miscount(&self.pending)) }
    }
}

fn cell_count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).sum()
}

/// A row that breaks the pattern. Nine rows of 8 to 10 cells can add up to 81 and still be wrong.
fn odd_row(rows: &[Row]) -> Option<&Row> {
    let is_grid = rows.iter().any(|row| row.cells.len() == 9) && rows.len() > 3;
    rows.iter().find(|row| is_grid && row.cells.len() != 9)
}

/// `rows` is not empty.
fn miscount(rows: &[Row]) -> Problem {
    if let Some(row) = rows.iter().find(|row| row.cells.len() >= LONG_RUN) {
        return Problem { line: row.line, cause: Cause::CellCount(row.cells.len()) };
    }
    let total = cell_count(rows);
    match odd_row(rows) {
        Some(row) => Problem { line: row.line, cause: Cause::RowLength { row: row.cells.len(), total } },
        None => Problem { line: rows[0].line, cause: Cause::CellCount(total) },
    }
}
