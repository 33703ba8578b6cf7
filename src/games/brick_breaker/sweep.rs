//! Swept collision: the first thing that a ball meets along a straight path of any length.

use super::ball::{Ball, RADIUS};
use super::paddle::{PADDLE_HEIGHT, PADDLE_TOP, Paddle};
use super::wall::{BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, Cell, ROWS, Wall};
use super::{Point, WIDTH};

/// Distances closer than this are the same distance, rounded differently.
const SLACK: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Edge,
    Paddle,
    Brick(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A left or right face, which turns the ball back sideways.
    Upright,
    /// A top or an underside.
    Flat,
    /// Exactly on a corner, which counts as `Flat` unless a real face is met at the same moment.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub distance: f64,
    pub target: Target,
    pub face: Face,
}

/// The earliest contact within `reach`. On a seam it is with the brick that the ball covers more.
pub fn first_contact(ball: &Ball, reach: f64, wall: &Wall, paddle: &Paddle) -> Option<Contact> {
    let mut first: Option<Contact> = None;
    let mut consider = |contact: Option<Contact>| {
        if let Some(contact) = contact.filter(|contact| contact.distance <= reach)
            && first.is_none_or(|first| comes_before(contact, first, ball))
        {
            first = Some(contact);
        }
    };
    let Ball { at, heading, .. } = *ball;
    let edge =
        |gap: f64, pace: f64, face| Contact { distance: (gap / pace).max(0.0), target: Target::Edge, face };
    consider((heading.x < 0.0).then(|| edge(RADIUS - at.x, heading.x, Face::Upright)));
    consider((heading.x > 0.0).then(|| edge(WIDTH - RADIUS - at.x, heading.x, Face::Upright)));
    consider((heading.y < 0.0).then(|| edge(RADIUS - at.y, heading.y, Face::Flat)));
    consider(paddle_contact(ball, paddle));
    for row in lanes(at.y, heading.y * reach, BRICK_HEIGHT, ROWS) {
        for column in lanes(at.x, heading.x * reach, BRICK_WIDTH, COLUMNS) {
            let cell = Cell::at(column, row);
            consider(wall.get(cell).and_then(|_| brick_contact(ball, cell)));
        }
    }
    first
}

pub fn along_path(ball: &Ball, distance: f64) -> Point {
    Point { x: ball.at.x + ball.heading.x * distance, y: ball.at.y + ball.heading.y * distance }
}

fn comes_before(one: Contact, other: Contact, ball: &Ball) -> bool {
    if (one.distance - other.distance).abs() > SLACK {
        return one.distance < other.distance;
    }
    let at = along_path(ball, one.distance);
    let rank = |contact: Contact| match contact.target {
        Target::Brick(cell) => {
            (contact.face == Face::Corner, (cell.centre().x - at.x).abs() + (cell.centre().y - at.y).abs())
        }
        Target::Edge | Target::Paddle => (false, 0.0),
    };
    rank(one) < rank(other)
}

/// The rows or columns that the ball can touch while it moves by `travel`.
fn lanes(from: f64, travel: f64, size: f64, count: usize) -> std::ops::Range<usize> {
    let low = (from + travel.min(0.0) - RADIUS - 1.0) / size;
    let high = (from + travel.max(0.0) + RADIUS + 1.0) / size;
    low as usize..(high as usize + 1).min(count)
}

fn brick_contact(ball: &Ball, cell: Cell) -> Option<Contact> {
    let centre = cell.centre();
    let (enter_x, leave_x) = overlap(centre.x - ball.at.x, ball.heading.x, BRICK_WIDTH / 2.0 + RADIUS)?;
    let (enter_y, leave_y) = overlap(centre.y - ball.at.y, ball.heading.y, BRICK_HEIGHT / 2.0 + RADIUS)?;
    let enter = enter_x.max(enter_y);
    if leave_x.min(leave_y) <= enter.max(0.0) + SLACK {
        return None;
    }
    let face = match enter_x - enter_y {
        lead if lead > SLACK => Face::Upright,
        lead if lead < -SLACK => Face::Flat,
        _ => Face::Corner,
    };
    Some(Contact { distance: enter.max(0.0), target: Target::Brick(cell), face })
}

/// The stretch of the path over which the ball is within `half` of a point `offset` away, on one axis.
fn overlap(offset: f64, pace: f64, half: f64) -> Option<(f64, f64)> {
    if pace.abs() < SLACK {
        return (offset.abs() < half - SLACK).then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let (one, other) = ((offset - half) / pace, (offset + half) / pace);
    Some((one.min(other), one.max(other)))
}

/// A paddle that arrives late still saves a ball that is level with it.
fn paddle_contact(ball: &Ball, paddle: &Paddle) -> Option<Contact> {
    if ball.heading.y <= 0.0 || ball.at.y > PADDLE_TOP + PADDLE_HEIGHT / 2.0 {
        return None;
    }
    let distance = ((PADDLE_TOP - RADIUS - ball.at.y) / ball.heading.y).max(0.0);
    let meets = (along_path(ball, distance).x - paddle.x).abs() <= paddle.half_width + RADIUS;
    meets.then_some(Contact { distance, target: Target::Paddle, face: Face::Flat })
}
