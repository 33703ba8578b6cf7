//! Trims what surrounds a grid: column and row numbers, spacer rows and empty margins.

use super::line::Row;

/// Leaves alone whatever it is unsure of, which then gets a message about its number of cells.
pub fn tidy(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.len() == 9 && rows.iter().all(|row| row.cells.len() == 9) {
        return rows;
    }
    drop_column_numbers(&mut rows);
    drop_spacers(&mut rows);
    drop_row_numbers(&mut rows);
    if rows.len() > 1 && rows.iter().all(|row| row.has_fields) {
        fit_margins(&mut rows);
    }
    rows
}

fn drop_column_numbers(rows: &mut Vec<Row>) {
    let counts_up = |row: &Row| row.cells.iter().filter(|&&digit| digit != 0).copied().eq(1..=9);
    if rows.iter().filter(|row| !row.is_doubtful).count() == 10 && counts_up(&rows[0]) {
        rows.remove(0);
    }
}

fn drop_spacers(rows: &mut Vec<Row>) {
    if rows.iter().filter(|row| !row.is_doubtful).count().is_multiple_of(9) {
        rows.retain(|row| !row.is_doubtful);
    }
    // With one end of the grid in plain sight, what is too much at the other end is margin.
    while rows.len() > 9 && !rows[0].is_doubtful && rows.pop_if(|row| row.is_doubtful).is_some() {}
    if rows.len() > 9 && !rows[rows.len() - 1].is_doubtful {
        let margin = rows.iter().take(rows.len() - 9).take_while(|row| row.is_doubtful).count();
        rows.drain(..margin);
    }
}

fn drop_row_numbers(rows: &mut [Row]) {
    if rows.len() == 9
        && rows.iter().zip(1..).all(|(row, number)| row.cells.len() == 10 && row.cells[0] == number)
    {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
}

fn fit_margins(rows: &mut [Row]) {
    let (mut left, mut right, mut width) = (usize::MAX, 0, 0);
    for row in rows.iter() {
        left = left.min(row.cells.iter().position(|&digit| digit != 0).unwrap_or(usize::MAX));
        right = right.max(row.cells.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1));
        width = width.max(row.cells.len());
    }
    let start = match right.checked_sub(left) {
        _ if width < 9 => return,
        _ if width == 9 => 0,
        Some(9) => left,
        Some(..9) if left == 0 => 0,
        Some(..9) if right == width => width - 9,
        _ => return,
    };
    for row in rows.iter_mut().filter(|row| row.cells.len() >= 9 || row.may_be_trimmed) {
        row.cells.resize(start + 9, 0);
        row.cells.drain(..start);
    }
}
