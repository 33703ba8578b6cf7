//! Brick Breaker: a paddle, a ball, and fifteen named walls or endless ones.

// Some of what the rules keep is read only by the view.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod about;
mod ball;
#[cfg(test)]
pub(crate) mod bot;
mod endless;
mod input;
mod levels;
mod order;
mod paddle;
mod powers;
pub mod rules;
mod smoothing;
mod stars;
mod sweep;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;
mod wall;

/// The field, in logical pixels. y grows downwards.
const WIDTH: f64 = 416.0;
const HEIGHT: f64 = 600.0;

/// The length of a tick in seconds.
const TICK: f64 = 1.0 / crate::play::TICKS_PER_SECOND as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}
