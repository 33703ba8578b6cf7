//! Renju's forbidden points, by the rules of the Renju International Federation.
//!
//! Black may not make an overline, two fours or two threes with one stone, unless it also makes five.
//! A three counts only if it can become a straight four by a stone that is itself allowed and is no five.

mod grid;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod words;

use grid::{Grid, Line};

use super::board::{LINES, Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoulKind {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl FoulKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    pub kind: FoulKind,
    /// The stones of each three, four or overline, in order along its line, with the forbidden point.
    pub lines: Vec<Vec<Point>>,
}

/// Why a stone would not turn a three into a straight four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Forbidden(FoulKind),
    /// One end of the four, or both, would make six.
    EndsInOverline,
    /// It would make five on another line.
    MakesFive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FalseThree {
    /// In order along the line, with the point that was asked about.
    pub stones: Vec<Point>,
    /// The one or two points that seem to make it a straight four, and why each does not.
    pub fours: Vec<(Point, Flaw)>,
}

/// Why black may not play `point`, on the board that `at` describes. A taken point has no foul.
pub fn foul(at: &dyn Fn(Point) -> Option<Stone>, point: Point) -> Option<Foul> {
    let kind = foul_kind(at, point)?;
    let grid = Grid::new(at).with(point);
    let of_line = |line: Line| match kind {
        FoulKind::Overline => {
            Vec::from_iter((grid.run(point, line).len() > 5).then(|| grid.row(point, line)))
        }
        FoulKind::DoubleFour => fours(grid, point, line).map(|gap| grid.row_around(gap, line)).collect(),
        FoulKind::DoubleThree => {
            Vec::from_iter(straight_four(grid, point, line).map(|gap| grid.row_around(gap, line)))
        }
    };
    Some(Foul { kind, lines: LINES.into_iter().flat_map(of_line).collect() })
}

/// As `foul`, without the cost of listing the stones.
pub fn foul_kind(at: &dyn Fn(Point) -> Option<Stone>, point: Point) -> Option<FoulKind> {
    at(point).is_none().then(|| judge(Grid::new(at).with(point), point))?
}

/// Every forbidden point, in reading order.
pub fn fouls(at: &dyn Fn(Point) -> Option<Stone>) -> Vec<(Point, Foul)> {
    Point::all().filter_map(|point| Some((point, foul(at, point)?))).collect()
}

/// The false threes of a point that looks like a double three, and is allowed only because they are false.
/// For any other point there are none.
pub fn false_threes(at: &dyn Fn(Point) -> Option<Stone>, point: Point) -> Vec<FalseThree> {
    let grid = Grid::new(at).with(point);
    let mut seeming = LINES.to_vec();
    seeming.retain(|&line| seeming_fours(grid, point, line).next().is_some());
    if at(point).is_some() || seeming.len() < 2 || grid.makes_five(point) || judge(grid, point).is_some() {
        return Vec::new();
    }
    let if_false = |line: Line| {
        let flawed = |gap: Point| Some((gap, flaw(grid, gap, line)?));
        let fours: Vec<(Point, Flaw)> =
            seeming_fours(grid, point, line).map(flawed).collect::<Option<_>>()?;
        Some(FalseThree { stones: grid.row_around(fours.first()?.0, line), fours })
    };
    seeming.into_iter().filter_map(if_false).collect()
}

/// Here and below, black's stone at `point` is on the grid already.
fn judge(grid: Grid, point: Point) -> Option<FoulKind> {
    if grid.makes_five(point) {
        return None;
    }
    if LINES.into_iter().any(|line| grid.run(point, line).len() > 5) {
        return Some(FoulKind::Overline);
    }
    if LINES.into_iter().flat_map(|line| fours(grid, point, line)).count() > 1 {
        return Some(FoulKind::DoubleFour);
    }
    // Most points end here, which keeps the recursion short.
    let seeming = LINES.map(|line| seeming_fours(grid, point, line).next().map(|_| line));
    seeming.iter().flatten().nth(1)?;
    let mut threes = seeming.into_iter().flatten().filter_map(|line| straight_four(grid, point, line));
    threes.nth(1).map(|_| FoulKind::DoubleThree)
}

/// The points that would make exactly five with `point`.
fn fives(grid: Grid, point: Point, line: Line) -> impl Iterator<Item = Point> {
    grid.open_ends(point, line).filter(move |&end| grid.run(end, line).len() == 5)
}

/// A point that completes each four. A straight four has two such points, and is still one four.
fn fours(grid: Grid, point: Point, line: Line) -> impl Iterator<Item = Point> {
    fives(grid, point, line).take(if grid.run(point, line).len() == 4 { 1 } else { 2 })
}

/// The points that would make four in a row with both ends empty, on a line that has no four yet.
fn seeming_fours(grid: Grid, point: Point, line: Line) -> impl Iterator<Item = Point> {
    grid.open_ends(point, line).filter(move |&gap| {
        grid.run(gap, line).len() == 4
            && grid.open_ends(gap, line).count() == 2
            && fives(grid, point, line).next().is_none()
    })
}

/// A point that proves the line a true three.
fn straight_four(grid: Grid, point: Point, line: Line) -> Option<Point> {
    seeming_fours(grid, point, line).find(|&gap| flaw(grid, gap, line).is_none())
}

fn flaw(grid: Grid, gap: Point, line: Line) -> Option<Flaw> {
    let grid = grid.with(gap);
    if fives(grid, gap, line).count() < 2 {
        Some(Flaw::EndsInOverline)
    } else if grid.makes_five(gap) {
        Some(Flaw::MakesFive)
    } else {
        judge(grid, gap).map(Flaw::Forbidden)
    }
}
