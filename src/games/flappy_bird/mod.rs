//! Flappy Bird: one button, and pipes without end.

#[cfg(test)]
mod bot;
pub mod rules;
#[cfg(test)]
mod tests;
