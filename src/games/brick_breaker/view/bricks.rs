//! Drawing the wall. Bricks of a kind share their paths, which are traced again only when one changes.

use web_sys::Path2d;

use super::super::wall::{Brick, Cell, Kind, Wall};
use crate::browser::Pen;
use crate::browser::effects::{Tint, pop, tint_of};

/// SVG path data, from the middle of a brick.
const BODY: &str = "m-10.75-8.75h21.5q4 0 4 4v9.5q0 4-4 4h-21.5q-4 0-4-4v-9.5q0-4 4-4z";
const GLINT: &str = "m-10-4h11";
const STEEL_GLINT: &str = "m-6 5l6-10m0 10l6-10";
const RIVETS: &str = "m-10.5-4.5h.1m21 0h.1m0 9h.1m-21.4 0h.1";
const SPARK: &str = "m0-7l2.5 4 6.5-1.5-3.5 4.5 3.5 4.5-6.5-1.5-2.5 4-2.5-4-6.5 1.5 3.5-4.5-3.5-4.5 6.5 1.5z";
/// By the hits taken, and by the hits left.
const CRACKS: [&str; 3] =
    ["", "m-7-8.5l-3 5.5 3.5 3-3.5 5", "m-7-8.5l-3 5.5 3.5 3-3.5 5m19 3.5l-3-5.5 4-3-3-5"];
const PIPS: [&str; 4] = ["", "h.1", "m-3.3 0h.1m6.4 0h.1", "m-6.6 0h.1m6.4 0h.1m6.4 0h.1"];

pub fn tint(kind: Kind) -> Tint {
    match kind {
        Kind::Plain(accent) => tint_of(accent),
        Kind::Tough(2) => |_| "#ecdcb9",
        Kind::Tough(_) => |_| "#c39a6b",
        Kind::Explosive => |colors| if colors.is_dark { "#75617f" } else { "#54475c" },
        Kind::Steel => |_| "#98a2b0",
    }
}

/// A brick's body, its main marking and its finer one.
fn outlines(brick: Brick) -> [&'static str; 3] {
    let taken = usize::from(brick.hits_taken);
    match brick.kind {
        Kind::Plain(_) => [BODY, GLINT, ""],
        Kind::Tough(hits) => [BODY, PIPS[usize::from(hits) - taken], CRACKS[taken]],
        Kind::Explosive => [BODY, SPARK, ""],
        Kind::Steel => [BODY, STEEL_GLINT, RIVETS],
    }
}

/// The three `outlines` of all these bricks, as SVG path data.
pub fn path_data(bricks: &[(Cell, Brick)]) -> [String; 3] {
    let mut data: [String; 3] = Default::default();
    for &(cell, brick) in bricks {
        let middle = format!("M{} {}", cell.centre().x as u32, cell.centre().y as u32);
        for (data, outline) in data.iter_mut().zip(outlines(brick)).filter(|(_, outline)| !outline.is_empty())
        {
            data.extend([middle.as_str(), outline]);
        }
    }
    data
}

pub fn by_kind(wall: &Wall) -> Vec<(Kind, Vec<(Cell, Brick)>)> {
    let mut kinds: Vec<(Kind, Vec<(Cell, Brick)>)> = Vec::new();
    for (cell, brick) in wall.bricks() {
        match kinds.iter_mut().find(|(kind, _)| *kind == brick.kind) {
            Some((_, bricks)) => bricks.push((cell, brick)),
            None => kinds.push((brick.kind, vec![(cell, brick)])),
        }
    }
    kinds
}

struct Course {
    kind: Kind,
    bricks: Vec<(Cell, Brick)>,
    paths: [Path2d; 3],
}

impl Course {
    fn trace(kind: Kind, bricks: Vec<(Cell, Brick)>) -> Option<Course> {
        let data = path_data(&bricks);
        let path = |layer: usize| Path2d::new_with_path_string(&data[layer]).ok();
        Some(Course { kind, bricks, paths: [path(0)?, path(1)?, path(2)?] })
    }

    fn draw(&self, pen: &Pen) {
        let ([bodies, markings, fine], colors) = (&self.paths, &pen.colors);
        pen.path(bodies, tint(self.kind)(colors), 1.5);
        match self.kind {
            Kind::Plain(_) => pen.trace(markings, "#fff8", 2.5),
            Kind::Tough(_) => {
                [(markings, 4.2), (fine, 1.2)].into_iter().for_each(|(path, width)| pen.path(path, "", width))
            }
            Kind::Explosive => pen.path(markings, &colors.amber, 0.0),
            Kind::Steel => {
                pen.trace(markings, "#fff8", 2.5);
                pen.path(fine, "", 2.4);
            }
        }
    }
}

#[derive(Default)]
pub struct Masonry {
    courses: Vec<Course>,
    traced: Option<Wall>,
}

impl Masonry {
    pub fn follow(&mut self, wall: &Wall) {
        if self.traced.as_ref() == Some(wall) {
            return;
        }
        self.traced = Some(wall.clone());
        let mut old = std::mem::take(&mut self.courses);
        for (kind, bricks) in by_kind(wall) {
            let kept =
                old.iter().position(|course| course.bricks == bricks).map(|index| old.swap_remove(index));
            self.courses.extend(kept.or_else(|| Course::trace(kind, bricks)));
        }
    }

    /// `age` is the time in seconds since the wall began to drop into place, a kind at a time.
    pub fn draw(&self, pen: &Pen, age: f64, lit: &[(Cell, f64)]) {
        let courses = || {
            self.courses.iter().rev().zip(0..).map(|(course, place)| {
                let height: f64 = 300.0 * (1.0 - pop((age - 0.04 * f64::from(place)) / 0.4));
                (course, height.max(height / 4.0))
            })
        };
        let shadow = if pen.colors.is_dark { "#0006" } else { &pen.colors.line };
        for (course, height) in courses() {
            shifted(pen, 2.0, 4.0 - height, || pen.path(&course.paths[0], shadow, 0.0));
        }
        for (course, height) in courses() {
            shifted(pen, 0.0, -height, || course.draw(pen));
        }
        for (cell, _) in lit {
            shifted(pen, cell.centre().x, cell.centre().y, || pen.shape(BODY, "#fffa", 0.0));
        }
    }
}

fn shifted(pen: &Pen, x: f64, y: f64, draw: impl FnOnce()) {
    pen.placed(x, y, 0.0, 1.0, draw);
}
