//! A ball and the ways in which its heading changes.

use std::f64::consts::PI;

use super::Point;

/// For collisions the ball is a square that reaches this far from its centre.
pub const RADIUS: f64 = 6.0;

/// Degrees from straight up, off the very end of the paddle.
const WIDEST_RETURN: f64 = 67.5;
/// Degrees from horizontal. No bounce leaves the ball flatter.
const FLATTEST: f64 = 18.0;

/// A ball that rests on the paddle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    /// Where, from -1 at the left end to 1 at the right.
    pub along: f64,
    /// Until it leaves by itself.
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub at: Point,
    /// Of length 1.
    pub heading: Point,
    pub hold: Option<Hold>,
    /// Bounces since it last harmed a brick or met a paddle that had moved.
    pub idle_bounces: u32,
}

impl Ball {
    pub fn flying(at: Point, heading: Point) -> Ball {
        Ball { at, heading, hold: None, idle_bounces: 0 }
    }

    pub fn turn(&mut self, degrees: f64) {
        let (sin, cos) = sin_cos(degrees);
        let Point { x, y } = self.heading;
        self.heading = Point { x: x * cos - y * sin, y: x * sin + y * cos };
    }

    pub fn steepen(&mut self) {
        let (sin, cos) = sin_cos(FLATTEST);
        if self.heading.y.abs() < sin {
            self.heading = Point { x: cos.copysign(self.heading.x), y: sin.copysign(self.heading.y) };
        }
    }
}

/// The heading off the paddle, for a place on it from -1 to 1.
pub fn return_heading(along: f64) -> Point {
    let (sin, cos) = sin_cos(along.clamp(-1.0, 1.0) * WIDEST_RETURN);
    Point { x: sin, y: -cos }
}

/// By series, for angles up to 90°: the library's sine differs between platforms in its last bits.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let angle = degrees * PI / 180.0;
    let (mut sin, mut term) = (angle, angle);
    for power in [3.0, 5.0, 7.0, 9.0, 11.0, 13.0] {
        term *= -angle * angle / (power * (power - 1.0));
        sin += term;
    }
    (sin, (1.0 - sin * sin).max(0.0).sqrt())
}
