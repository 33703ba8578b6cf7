//! Tetris, by the modern rules.

pub mod about;
pub mod bag;
pub mod input;
pub mod piece;
pub mod rules;
pub mod scoring;
#[cfg(test)]
mod tests;
pub mod well;
