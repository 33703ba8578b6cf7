//! Whack-a-Mole: nine holes and sixty seconds.

#[cfg(test)]
mod bot;
pub mod rules;
mod schedule;
#[cfg(test)]
mod tests;
