//! Gomoku: five in a row on a 15×15 board.

pub mod about;
pub mod board;
mod coach;
pub mod contest;
pub(crate) mod course;
pub mod engine;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod forbidden;
pub mod openings;
#[cfg(any(test, feature = "app"))]
mod portrait;
pub mod renju;
pub mod review;
pub mod rules;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod sketch;
pub mod transcript;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod worker;

// The path under which the protocol was released.
pub use worker as requests;
