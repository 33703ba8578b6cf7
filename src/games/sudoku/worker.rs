//! What the web worker is asked, and what it answers.

use super::dealer;
use super::level::Level;

/// As `hard 7`.
pub fn request(level: &str, seed: u32) -> String {
    format!("{level} {seed}")
}

/// The puzzle, or nothing for a request that makes no sense.
pub fn answer(request: &str) -> String {
    let deal = |(level, seed): (&str, &str)| Some(dealer::deal(Level::named(level)?, seed.parse().ok()?));
    request.split_once(' ').and_then(deal).map(|puzzle| puzzle.to_string()).unwrap_or_default()
}
