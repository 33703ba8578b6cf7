//! Hangman: find a word letter by letter, in fewer than six misses.

pub mod about;
mod calendar;
pub mod dealer;
#[cfg(any(test, feature = "app"))]
mod portrait;
pub mod rules;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod secret;
#[cfg(feature = "app")]
pub(crate) mod view;
