//! Drawing the wall. Bricks that look alike share one path, which keeps a frame cheap.

use super::super::wall::{BRICK_HEIGHT, BRICK_WIDTH, Brick, Cell, Kind, Wall};
use crate::browser::Pen;
use crate::play::Accent;
use crate::shell::effects::{Tint, pop, tint_of};

const HALF_WIDTH: f64 = BRICK_WIDTH / 2.0 - 1.25;
const HALF_HEIGHT: f64 = BRICK_HEIGHT / 2.0 - 1.25;

const KINDS: [Kind; 11] = [
    Kind::Plain(Accent::Tomato),
    Kind::Plain(Accent::Amber),
    Kind::Plain(Accent::Leaf),
    Kind::Plain(Accent::Teal),
    Kind::Plain(Accent::Sky),
    Kind::Plain(Accent::Violet),
    Kind::Plain(Accent::Rose),
    Kind::Tough(2),
    Kind::Tough(3),
    Kind::Explosive,
    Kind::Steel,
];

const CRACKS: [[(f64, f64); 4]; 2] = [
    [(-7.0, -8.5), (-10.0, -3.0), (-6.5, 0.0), (-10.0, 5.0)],
    [(9.0, 8.5), (6.0, 3.0), (10.0, 0.0), (7.0, -5.0)],
];
const SPARK: [(f64, f64); 12] = [
    (0.0, -7.0),
    (2.5, -3.0),
    (9.0, -4.5),
    (5.5, 0.0),
    (9.0, 4.5),
    (2.5, 3.0),
    (0.0, 7.0),
    (-2.5, 3.0),
    (-9.0, 4.5),
    (-5.5, 0.0),
    (-9.0, -4.5),
    (-2.5, -3.0),
];

pub fn tint(kind: Kind) -> Tint {
    match kind {
        Kind::Plain(accent) => tint_of(accent),
        Kind::Tough(2) => |_| "#ecdcb9",
        Kind::Tough(_) => |_| "#c39a6b",
        Kind::Explosive => |colors| if colors.is_dark { "#75617f" } else { "#54475c" },
        Kind::Steel => |_| "#98a2b0",
    }
}

/// `age` is the time in seconds since the wall began to drop into place.
pub fn draw(pen: &Pen, wall: &Wall, age: f64, lit: &[(Cell, f64)]) {
    let bricks: Vec<(f64, f64, Brick)> = (wall.bricks())
        .map(|(cell, brick)| {
            let delay = 0.02 * (13 - cell.row()) as f64 + 0.012 * cell.column().abs_diff(6) as f64;
            let height = 300.0 * (1.0 - pop((age - delay) / 0.4));
            (cell.centre().x, cell.centre().y - if height < 0.0 { height / 4.0 } else { height }, brick)
        })
        .collect();
    let trace = |shape: &dyn Fn(f64, f64, Brick)| {
        pen.begin_path();
        bricks.iter().for_each(|&(x, y, brick)| shape(x, y, brick));
        pen
    };
    let colors = &pen.colors;

    trace(&|x, y, _| body(pen, x + 2.0, y + 4.0)).paint(if colors.is_dark { "#0006" } else { &colors.line });
    for kind in KINDS.into_iter().filter(|&kind| bricks.iter().any(|(_, _, brick)| brick.kind == kind)) {
        trace(&|x, y, brick| {
            if brick.kind == kind {
                body(pen, x, y);
            }
        })
        .paint(tint(kind)(colors))
        .edge(&colors.outline, 1.5);
    }
    trace(&|x, y, brick| match brick.kind {
        Kind::Plain(_) => line(pen, x, y, &[(-10.0, -4.0), (1.0, -4.0)]),
        Kind::Steel => [-4.0, 2.0].iter().for_each(|dx| line(pen, x + dx, y, &[(-2.0, 5.0), (4.0, -5.0)])),
        Kind::Tough(_) | Kind::Explosive => {}
    })
    .edge("#fff8", 2.5);
    trace(&|x, y, brick| {
        if brick.kind == Kind::Explosive {
            line(pen, x, y, &SPARK);
        }
    })
    .paint(&colors.amber);
    trace(&|x, y, brick| {
        CRACKS.iter().take(usize::from(brick.hits_taken)).for_each(|crack| line(pen, x, y, crack));
    })
    .edge(&colors.outline, 1.2);
    trace(&|x, y, brick| studs(pen, x, y, brick)).paint(&colors.outline);

    for (cell, _) in lit {
        pen.begin_path();
        body(pen, cell.centre().x, cell.centre().y);
        pen.paint("#fffa");
    }
}

fn body(pen: &Pen, x: f64, y: f64) {
    let _ =
        pen.round_rect_with_f64(x - HALF_WIDTH, y - HALF_HEIGHT, 2.0 * HALF_WIDTH, 2.0 * HALF_HEIGHT, 4.0);
}

fn line(pen: &Pen, x: f64, y: f64, points: &[(f64, f64)]) {
    pen.move_to(x + points[0].0, y + points[0].1);
    points[1..].iter().for_each(|(dx, dy)| pen.line_to(x + dx, y + dy));
}

/// A pip for each hit that a tough brick has left, and the rivets of steel.
fn studs(pen: &Pen, x: f64, y: f64, brick: Brick) {
    let dot = |dx: f64, dy: f64, radius: f64| {
        let _ = pen.round_rect_with_f64(x + dx - radius, y + dy - radius, 2.0 * radius, 2.0 * radius, radius);
    };
    match brick.kind {
        Kind::Tough(hits) => {
            let left = hits - brick.hits_taken;
            (0..left).for_each(|pip| dot(6.5 * (f64::from(pip) - f64::from(left - 1) / 2.0), 0.0, 2.1));
        }
        Kind::Steel => {
            for (dx, dy) in [(-10.5, -4.5), (10.5, -4.5), (-10.5, 4.5), (10.5, 4.5)] {
                dot(dx, dy, 1.2);
            }
        }
        Kind::Plain(_) | Kind::Explosive => {}
    }
}
