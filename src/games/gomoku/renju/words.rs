//! Fouls and false threes, in words.

use super::{FalseThree, Flaw, Foul, FoulKind};
use crate::games::gomoku::board::Point;

pub fn why_forbidden(point: Point, foul: &Foul) -> String {
    let lines: Vec<String> = foul.lines.iter().map(|line| span(line)).collect();
    format!("{} is forbidden to Black: {}, {}.", point.name(), a_foul(foul.kind), lines.join(" and "))
}

pub fn why_false(three: &FalseThree) -> String {
    let flawed = |&(four, flaw): &(Point, Flaw)| match flaw {
        Flaw::Forbidden(kind) => format!("at {} would be {}", four.name(), a_foul(kind)),
        Flaw::EndsInOverline => format!("at {} would run into six", four.name()),
        Flaw::MakesFive => format!("at {} would make another five", four.name()),
    };
    let fours: Vec<String> = three.fours.iter().map(flawed).collect();
    format!("The three {} is false: its four {}.", span(&three.stones), fours.join(", and "))
}

pub fn a_foul(kind: FoulKind) -> String {
    format!("{} {}", if kind == FoulKind::Overline { "an" } else { "a" }, kind.name())
}

fn span(line: &[Point]) -> String {
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return String::new() };
    // Rows count upwards, against the order along a line.
    let (from, to) = if first.x() == last.x() { (last, first) } else { (first, last) };
    format!("{}–{}", from.name(), to.name())
}
