//! Klondike solitaire.

pub mod about;
pub mod advice;
mod card;
pub(super) mod coach;
mod dealer;
mod finish;
pub mod layout;
mod level;
mod notation;
pub mod pile;
#[cfg(any(test, feature = "app"))]
mod portrait;
mod reasons;
mod rules;
mod solver;
mod table;
#[cfg(test)]
mod testing;
mod textbook;
#[cfg(feature = "app")]
pub(crate) mod view;
mod worker;

pub use dealer::{shuffled, winnable, winnable_at};
pub use level::{Level, TRIES, casual_wins};
pub use notation::{read_deck, write_deck, write_moves};
pub use rules::Solitaire;
pub use solver::{Verdict, solve};
pub use table::{Deck, Draw, Scoring, Table, Variant};
pub use textbook::play_by_the_book;
pub use worker::{Hint, answer};
