//! Whack-a-Mole: nine holes, and sixty seconds or three lives.

// Some of what the rules keep is read only by the view.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod about;
#[cfg(test)]
pub(crate) mod bot;
pub(crate) mod round;
pub mod rules;
mod schedule;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;
