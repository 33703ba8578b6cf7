//! What was written where, on the scorecard. It does not say whether a digit is right.

use crate::components::cabinet::scorecard::{Headway, Line, Notes, last_lines};
use crate::games::sudoku::grid::{cell_name, first};
use crate::games::sudoku::marks::Marks;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::sheet::{Event, Sheet, Stroke};
use crate::play::History;

pub fn notes(history: &History<Sheet>) -> Notes {
    let game = history.game().game();
    let headway = Headway {
        made: (game.digits().filled() & !game.givens()).count_ones(),
        goal: if game.givens() == 0 { 0 } else { 81 - game.givens().count_ones() },
        unit: "cells filled",
        head_start: Some(0),
    };
    Notes { lines: last_lines(history, line), headway: Some(headway), ..Notes::default() }
}

fn line(stroke: &Stroke, _: &[Event], _: &Sheet) -> Option<Line> {
    let (text, remark) = match *stroke {
        Stroke::Moves(ref moves) => match moves[..] {
            [ref step] => of_move(step),
            [Move::Place(mark), ..] => (format!("{} in {} cells", mark.digit, moves.len()), ""),
            [Move::Erase(_), ..] => (format!("{} cells", moves.len()), "erased"),
            _ => ("Several cells".to_owned(), "notes changed"),
        },
        Stroke::AddCentre(marks) => (digits_in(marks), "centre note"),
        Stroke::AddCorner(marks) => (digits_in(marks), "corner note"),
        Stroke::RemoveCorner(marks) => (digits_in(marks), "note removed"),
        Stroke::FillCentre => of_move(&Move::FillNotes),
        Stroke::AddColours(marks) => (cells(marks), "coloured"),
        Stroke::RemoveColours(marks) | Stroke::Tint(0, marks) => (cells(marks), "colour removed"),
        Stroke::Tint(_, marks) => (digits_in(marks), "note coloured"),
        Stroke::ClearColours => ("All colours".to_owned(), "cleared"),
    };
    Some(Line { text, remark: remark.to_owned(), ..Line::default() })
}

fn of_move(step: &Move) -> (String, &'static str) {
    match *step {
        Move::Place(mark) => (digits_in(Marks::one(mark)), ""),
        Move::Erase(cell) => (cell_name(cell), "erased"),
        Move::AddNotes(marks) => (digits_in(marks), "note"),
        Move::RemoveNotes(marks) => (digits_in(marks), "note removed"),
        Move::RuleOut(marks) => (digits_in(marks), "ruled out"),
        Move::FillNotes => ("All notes".to_owned(), "filled in"),
        Move::ClearNotes => ("All notes".to_owned(), "cleared"),
    }
}

/// As `5 in r3c4`, or `25 in 3 cells` for two digits, as notes are written.
fn digits_in(marks: Marks) -> String {
    let digits: String =
        ('1'..='9').zip(1..).filter(|&(_, digit)| marks[digit] != 0).map(|it| it.0).collect();
    format!("{digits} in {}", cells(marks))
}

fn cells(marks: Marks) -> String {
    match marks.cells().count_ones() {
        1 => cell_name(first(marks.cells())),
        count => format!("{count} cells"),
    }
}
