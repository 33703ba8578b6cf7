//! All that shows and is not part of the game.

use crate::games::gomoku::board::Point;
use crate::games::gomoku::review::Review;

/// What the worker is doing.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Job {
    #[default]
    None,
    Move,
    Hint,
    Review,
}

#[derive(Clone, Default)]
pub struct Scene {
    pub job: Job,
    /// Why the job could not be done.
    pub failure: Option<String>,
    pub hint: Option<Point>,
    pub review: Option<Review>,
    /// While the game is reviewed: how many of its stones show.
    pub step: Option<usize>,
    /// When the last stone and the one before it touch the board.
    pub landings: [f64; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub struct Aim {
    pub point: Point,
    pub shows: bool,
}
