//! Which browser profiles the records come from.

use super::Records;

impl Records {
    /// This one, and any whose backup has been merged in.
    pub(in crate::progress) fn devices(&self) -> impl Iterator<Item = u32> {
        self.books.iter().map(|book| book.device)
    }
}
