//! Watching the rival's game, on a page of its own. The run is handed over in memory, so nothing is stored.

use std::cell::RefCell;

use super::Session;
use crate::browser::navigation::{self, WATCH};
use crate::drivers::rival::Rival;
use crate::play::Entry;

thread_local! {
    /// The rival to watch, with the address of the result that leads to them.
    static HANDED_OVER: RefCell<Option<(String, Rival)>> = RefCell::default();
}

#[derive(Clone)]
pub struct Watched {
    /// `None` after a reload.
    pub rival: Option<Rival>,
    pub way_back: String,
}

impl Watched {
    /// `None` unless the query asks to watch.
    pub(super) fn read(entry: &Entry, query: &str, fragment: &str) -> Option<Watched> {
        let way_back = format!("{}/?{}{fragment}", entry.id, query.strip_prefix(WATCH)?);
        let handed_over = HANDED_OVER.with_borrow(Clone::clone).filter(|(address, _)| *address == way_back);
        Some(Watched { rival: handed_over.map(|(_, rival)| rival), way_back })
    }
}

impl Session {
    /// Only once the player's own game has ended, as the rival's would give it away.
    pub fn can_watch_rival(self) -> bool {
        self.is_over() && self.rival().is_some_and(|rival| rival.run.is_some())
    }

    pub fn watch_rival(self) {
        let (id, inner) = (self.entry.id, self.inner());
        let rest = format!("{}{}", inner.query, inner.rivalry.fragment);
        if let Some(rival) = self.rival().filter(|_| self.can_watch_rival()) {
            HANDED_OVER.set(Some((format!("{id}/?{rest}"), rival)));
            navigation::go(&format!("{id}/?{WATCH}{rest}"));
        }
    }

    /// What this page replays, if that is a rival's game.
    pub fn watched(self) -> Option<Watched> {
        self.inner().watched.clone()
    }
}
