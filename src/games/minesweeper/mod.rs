//! Minesweeper, with boards that never need a guess.

pub mod about;
pub mod camera;
mod clues;
pub(super) mod coach;
pub(crate) mod course;
pub mod field;
pub mod generator;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod glide;
pub mod grid;
mod hard;
pub mod hint;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod loss;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod marks;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod measures;
mod odds;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod overlay;
mod patterns;
#[cfg(any(test, feature = "app"))]
mod portrait;
pub mod rules;
mod sweeper;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod worker;

// The path under which the protocol was released.
pub use worker as deal;
