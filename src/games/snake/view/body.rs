//! Drawing the snake, which glides into the cell that it already holds.

use super::super::lawn::{Cell, shifted};
use super::super::rules::{Segment, Snake};
use super::ground::{CELL, Point, centre};
use super::portals::{Picture, Portals};
use crate::browser::Pen;
use crate::play::Direction;

/// Its eyes are holes.
const GHOST_HEAD: &str = "M-6-9H1a9 9 0 0 1 0 18H-6l2-4.5L-6 0l2-4.5z\
    M3-6a2.2 2.2 0 1 0 .01 0zM3 1.6a2.2 2.2 0 1 0 .01 0z";

/// The stretch of the body from one cell to the next.
#[derive(Clone, Copy)]
struct Link {
    from: Cell,
    to: Segment,
    /// How much of it shows, as shares of the way from `from`. Only the tail's and the head's are partial.
    start: f64,
    end: f64,
}

impl Link {
    /// Where it begins as seen from `to`, which is off the lawn if it crosses an edge.
    fn behind(self) -> Cell {
        shifted(self.to.cell, self.to.heading, -1)
    }

    /// One cell to draw it from, or two if it crosses an edge.
    fn origins(self) -> impl Iterator<Item = Cell> {
        [self.from].into_iter().chain((self.behind() != self.from).then(|| self.behind()))
    }
}

pub struct Face {
    pub angle: f64,
    pub is_dead: bool,
    pub is_hungry: bool,
    pub shows_tongue: bool,
}

/// The snake, with the portals that it is passing through, `progress` of the way through its last step.
pub fn snake(pen: &Pen, portals: &Portals, snake: &Snake, progress: f64, face: &Face) {
    each_portal(snake, progress, &|at, pair, size| portals.draw(pen, Picture::Open(pair), at, size));
    trace(pen, snake, progress)
        .edge(&pen.colors.outline, 21.0)
        .edge(&pen.colors.leaf, 17.0)
        .edge("#a5dc94", 5.0);
    each_portal(snake, progress, &|at, _, size| portals.draw(pen, Picture::Depth, at, size));
    let neck = Link { from: snake.body[1].cell, to: snake.body[0], start: 0.0, end: progress };
    if neck.to.through.is_some() {
        // It sinks into one portal as it rises from the other.
        head(pen, centre(neck.from), 1.0 - progress, face);
        head(pen, centre(neck.to.cell), progress, face);
    } else {
        neck.origins().for_each(|origin| head(pen, along(origin, neck.to.heading, progress), 1.0, face));
    }
}

/// A rival's snake: thin, pale and without an outline, unlike all that can be hit. `presence` is from 0 to 1.
pub fn ghost(pen: &Pen, snake: &Snake, progress: f64, angle: f64, presence: f64) {
    let color = if pen.colors.is_dark { "#cfc2f5" } else { "#7f62cf" };
    pen.set_global_alpha(0.22 * presence);
    trace(pen, snake, progress).edge(color, 9.0);
    let to = snake.body[0];
    let neck = Link { from: snake.body[1].cell, to, start: 0.0, end: progress };
    let heads: Vec<Point> = match to.through {
        Some(_) => vec![centre(if progress < 0.5 { neck.from } else { to.cell })],
        None => neck.origins().map(|origin| along(origin, to.heading, progress)).collect(),
    };
    for (x, y) in heads {
        pen.placed(x, y, angle, 1.0, || {
            pen.set_global_alpha(0.4 * presence);
            pen.shape(GHOST_HEAD, color, 0.0);
        });
    }
    pen.set_global_alpha(1.0);
}

/// Tail first. The tail has none in a step in which the snake has grown.
fn links(snake: &Snake, progress: f64) -> impl Iterator<Item = Link> {
    let last = snake.body.len() - 1;
    let links = snake.body.iter().enumerate().rev().map(move |(place, &to)| Link {
        from: snake.body.get(place + 1).map_or(snake.last_tail, |segment| segment.cell),
        to,
        start: if place == last { progress } else { 0.0 },
        end: if place == 0 { progress } else { 1.0 },
    });
    links.filter(|link| link.from != link.to.cell)
}

fn along(origin: Cell, heading: Direction, share: f64) -> Point {
    let ((x, y), (dx, dy)) = (centre(origin), heading.step());
    (x + f64::from(dx) * CELL * share, y + f64::from(dy) * CELL * share)
}

/// Gives the place, pair and size of each open portal. A pair closes as the tail goes through it.
fn each_portal(snake: &Snake, progress: f64, draw: &dyn Fn(Point, usize, f64)) {
    for Link { from, to, start, .. } in links(snake, progress) {
        let Some(pair) = to.through else { continue };
        for cell in [from, to.cell] {
            draw(centre(cell), pair, 1.0 - start * start);
        }
    }
}

/// The body as a path. A straight run is one line, because each call to the canvas costs more than all the sums.
fn trace<'a>(pen: &'a Pen, snake: &Snake, progress: f64) -> &'a Pen {
    pen.begin_path();
    // Where the run that is under way has got to, and which way it goes.
    let mut run: Option<(Point, Direction)> = None;
    let finish = |run: Option<(Point, Direction)>| run.into_iter().for_each(|((x, y), _)| pen.line_to(x, y));
    for link in links(snake, progress).filter(|link| link.to.through.is_none()) {
        let heading = link.to.heading;
        for origin in link.origins() {
            let start = along(origin, heading, link.start);
            if run != Some((start, heading)) {
                finish(run);
            }
            if run.is_none_or(|(end, _)| end != start) {
                pen.move_to(start.0, start.1);
            }
            run = Some((along(origin, heading, link.end), heading));
        }
    }
    finish(run);
    pen
}

fn head(pen: &Pen, (x, y): Point, size: f64, face: &Face) {
    let colors = &pen.colors;
    pen.placed(x, y, face.angle, size, || {
        if face.shows_tongue {
            pen.polyline(&[(10.0, 0.0), (18.0, 0.0), (21.0, -2.5), (18.0, 0.0), (21.0, 2.5)])
                .edge(&colors.tomato, 2.0);
        }
        pen.oval(0.5, 0.0, 13.0, 12.0).paint(&colors.leaf).edge(&colors.outline, 2.0);
        for side in [-6.0, 6.0] {
            pen.circle(1.5, side, 5.0).paint("#fffdf7").edge(&colors.outline, 1.5);
            if face.is_dead {
                pen.placed(1.5, side, 0.0, 1.0, || pen.shape("M-2-2l4 4M2-2l-4 4", "", 1.6));
            } else {
                pen.circle(3.0, side, if face.is_hungry { 2.8 } else { 2.2 }).paint(&colors.outline);
            }
        }
    });
}
