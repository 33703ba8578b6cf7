//! Tetris, by the modern rules.

#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod about;
pub mod bag;
pub mod bindings;
mod charge;
pub(crate) mod course;
mod dig;
mod finesse;
pub mod gesture;
mod headway;
pub mod input;
pub(crate) mod measures;
pub mod piece;
mod position;
mod presses;
pub(crate) mod round;
pub mod rules;
pub mod scoring;
mod smoothing;
mod splits;
mod technique;
#[cfg(test)]
pub(crate) mod tests;
mod tryout;
pub mod versus;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod well;
mod words;
mod zen;
