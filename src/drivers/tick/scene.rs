//! What a real-time game's view gives its driver, and what it is given to draw.

use crate::browser::Pen;
use crate::play::ghost::{Ghost, Headway};
use crate::play::{Status, TickGame};

/// How a real-time game looks and sounds. Its methods must not call the `TickDriver`.
pub trait TickScene<G: TickGame>: 'static {
    /// The game is new, loaded or scrubbed: forget every effect.
    fn reset(&mut self, game: &G);

    /// `game` is as it stands after the event's tick.
    fn react(&mut self, game: &G, event: &G::Event);

    /// Says whether to go on drawing although the game is ready or over, for an idle or a last
    /// animation. A paused game gets no frames.
    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, G>) -> bool;

    /// What a race against a ghost is measured in.
    fn headway(&self, game: &G) -> Headway {
        Headway::points(game.score())
    }
}

pub struct Frame<'a, G: TickGame> {
    pub game: &'a G,
    /// The game one tick earlier.
    pub before: &'a G,
    /// How far to draw from `before` towards `game`, from 0 to 1.
    pub blend: f64,
    /// Seconds since the last frame, for decoration. 0 while paused.
    pub seconds: f64,
    /// `Ready` until the player starts, then the game's own.
    pub status: Status,
    /// The rival's run at the same tick, unless the player has hidden it.
    pub ghost: Option<&'a Ghost<G>>,
}
