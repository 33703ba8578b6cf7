//! The backup file: everything that the arcade stores, as one JSON object, and how it is merged back.

mod file;
mod item;
mod plan;
#[cfg(test)]
mod tests;

pub use file::{Backup, SIZE_LIMIT, TOO_LARGE};
pub use plan::{Clash, Plan};

/// The arcade's stored values, by key without the `freeplay:` prefix.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// False if there is no room, and then the old value stays.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
}
