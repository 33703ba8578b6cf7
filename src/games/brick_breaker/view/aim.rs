//! Where the pointer wants the paddle, before the rules have heard of it.

use leptos::prelude::*;

use super::super::WIDTH;
use super::super::rules::BrickBreaker;

/// An input reaches the rules within this many ticks, at 30 frames a second or more.
const LATCH_TICKS: u32 = 5;

/// The last x that a pointer sent, and the tick at which the game then stood.
#[derive(Clone, Copy, Default)]
pub struct Aim(StoredValue<Option<(u16, u32)>>);

impl Aim {
    pub fn forget(self) {
        self.0.set_value(None);
    }

    /// Where the paddle is about to be. Drawing it there keeps it under the pointer, not a frame behind.
    pub fn ahead_of(self, game: &BrickBreaker) -> Option<f64> {
        let (x, _) = self.0.get_value().filter(|(_, sent)| game.ticks < sent + LATCH_TICKS)?;
        Some(f64::from(x).max(game.paddle.half_width).min(WIDTH - game.paddle.half_width))
    }

    pub fn is_at(self, x: u16) -> bool {
        self.0.get_value().is_some_and(|(last, _)| last == x)
    }

    pub fn remember(self, x: u16, tick: u32) {
        self.0.set_value(Some((x, tick)));
    }
}
