//! Snake.

// Some of what the rules keep is read only by the view.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod about;
mod apples;
#[cfg(test)]
pub(crate) mod bot;
mod lawn;
mod maze;
mod rules;
mod survey;
#[cfg(test)]
mod tests;
mod variant;
#[cfg(feature = "app")]
pub(crate) mod view;

pub use rules::Snake;
