//! Snake.

pub mod about;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub(crate) mod view;

pub use rules::Snake;
