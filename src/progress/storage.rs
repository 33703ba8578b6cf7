//! What `Progress` needs of the place where it keeps things.

/// Texts by name, shared with other tabs, which can change them between any two calls into `Progress`.
pub trait Storage {
    fn names(&self) -> Vec<String>;
    fn get(&self, name: &str) -> Option<String>;
    /// False if it is full or blocked, and then the old text stays.
    fn set(&mut self, name: &str, text: &str) -> bool;
    fn remove(&mut self, name: &str);
    /// Whether it refuses everything, so that making room would not help.
    fn is_blocked(&self) -> bool;
}
