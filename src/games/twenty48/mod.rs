//! 2048 and Bubble 2048: one set of rules, in which tiles may also rise.

pub mod about;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub mod view;

pub use rules::{Board, Move, Variant};
