//! Hangman: find a word letter by letter, in fewer than six misses.

pub mod about;
pub mod dealer;
pub mod rules;
#[cfg(feature = "app")]
pub(crate) mod view;
