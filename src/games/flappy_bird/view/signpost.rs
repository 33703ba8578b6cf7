//! The signpost at the best score. It is low, flat and without an outline, like all that cannot be hit.

use super::super::rules::{BIRD_X, GROUND, PIPE_WIDTH, Pipe, WIDTH};
use crate::browser::Pen;
use crate::browser::effects::pop;

const POST: &str = "M-3 0V-66a3 3 0 0 1 6 0V0z";
const BOARD: &str = "M-40-45H34l13 15-13 15H-40q-5 0-5-5v-20q0-5 5-5z";
const PENNANT: &str = "M0-10L30 0 0 10z";
/// From the post to the tip of its board.
const REACH: f64 = 48.0;
const UNFURL_SECONDS: f64 = 0.3;

pub struct Signpost {
    pub best: u32,
    text: String,
    /// How far the pennant has unfurled, from 0 to 1, once the bird has passed.
    pennant: Option<f64>,
}

impl Signpost {
    pub const TOP_WHEN_PASSED: (f64, f64) = (BIRD_X, GROUND - 60.0);

    /// `best` is 1 or more, and the bird has flown `distance`.
    pub fn new(best: u32, distance: f64) -> Signpost {
        let mut signpost = Signpost { best, text: format!("Best {best}"), pennant: None };
        signpost.advance(distance, UNFURL_SECONDS);
        signpost
    }

    /// Says whether the bird has just passed.
    pub fn advance(&mut self, distance: f64, seconds: f64) -> bool {
        let was_ahead = self.pennant.is_none();
        if self.x(distance) <= BIRD_X {
            self.pennant = Some((self.pennant.unwrap_or(0.0) + seconds / UNFURL_SECONDS).min(1.0));
        }
        was_ahead && self.pennant.is_some()
    }

    pub fn draw(&self, pen: &Pen, distance: f64) {
        let x = self.x(distance);
        if !(-REACH..WIDTH + REACH).contains(&x) {
            return;
        }
        let (post, board, paint) = if pen.colors.is_dark {
            ("#5c4a3d", "#75604e", "#f2e6bd")
        } else {
            ("#b98d58", "#f6e3b8", "#7a5630")
        };
        pen.placed(x, GROUND, 0.0, 1.0, || {
            if let Some(unfurled) = self.pennant {
                let size = if pen.colors.reduced_motion { 1.0 } else { pop(unfurled) };
                pen.placed(2.0, -58.0, 0.0, size, || pen.shape(PENNANT, &pen.colors.amber, 0.0));
            }
            pen.shape(POST, post, 0.0);
            pen.shape(BOARD, board, 0.0);
            pen.label(&self.text, -2.0, -30.0, 19, paint);
        });
    }

    /// Halfway between the pipe that equals the best and the one that beats it.
    fn x(&self, distance: f64) -> f64 {
        let left = |number| Pipe { number, gap_y: 0.0 }.left(distance);
        (left(self.best - 1) + PIPE_WIDTH + left(self.best)) / 2.0
    }
}
