//! Wordle: find a five-letter word in six guesses.

pub mod about;
pub(super) mod coach;
pub mod dealer;
pub mod lists;
#[cfg(any(test, feature = "app"))]
mod portrait;
pub mod review;
pub mod rules;
#[cfg(feature = "app")]
pub(crate) mod view;
pub mod word;
