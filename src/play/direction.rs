//! The four ways that a key, a swipe or a pad can point.

use super::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// How far a pointer travels, in CSS pixels, before it is a swipe.
    pub const SWIPE: f64 = 30.0;

    /// The direction of a drag that has gone far enough. The longer axis wins.
    pub fn of_swipe(dx: f64, dy: f64) -> Option<Direction> {
        if dx.abs().max(dy.abs()) < Self::SWIPE {
            None
        } else if dx.abs() > dy.abs() {
            Some(if dx > 0.0 { Self::Right } else { Self::Left })
        } else {
            Some(if dy > 0.0 { Self::Down } else { Self::Up })
        }
    }

    /// One step as `(x, y)`, with y growing downwards.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub fn opposite(self) -> Direction {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }
}

impl Notation for Direction {
    fn write(&self) -> String {
        self.name()[..1].to_owned()
    }

    fn read(token: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| &direction.name()[..1] == token)
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{self, *};

    #[test]
    fn a_swipe_needs_thirty_pixels_and_follows_the_longer_axis() {
        for (dx, dy, expected) in [
            (29.0, 29.0, None),
            (30.0, 0.0, Some(Right)),
            (-40.0, 35.0, Some(Left)),
            (35.0, -40.0, Some(Up)),
            (0.0, 30.0, Some(Down)),
        ] {
            assert_eq!(Direction::of_swipe(dx, dy), expected);
        }
    }
}
