//! 2048 and Bubble 2048: one set of rules, in which tiles may also rise.

pub mod about;
pub(super) mod coach;
pub mod engine;
#[cfg(any(test, feature = "app"))]
mod portrait;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "app"))]
mod verdict;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod worker;

pub use rules::{Board, Move, Variant};
