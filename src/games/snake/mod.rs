//! Snake.

pub mod about;
#[cfg(feature = "app")]
mod draw;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub mod view;

pub use rules::Snake;
