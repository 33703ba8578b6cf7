//! Flappy Bird: one button, and pipes without end.

// Some of what the rules keep is read only by the view.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod about;
#[cfg(test)]
pub(crate) mod bot;
pub mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;
