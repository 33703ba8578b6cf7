//! Everything that a player has earned or begun, and what is kept where. No browser is in it.
//!
//! A page has one `Progress`, over the `Storage` that it shares with other tabs, and a `Sitting` for
//! the game in hand. Time is always given. `docs/architecture.md` lists what they guarantee.

pub mod arcade;
pub mod backup;
mod choices;
pub mod compared;
mod earlier;
mod finished;
mod format;
pub mod friends;
mod key;
pub mod lessons;
mod marks;
mod merge;
mod months;
pub mod my_dailies;
mod opening;
mod race;
pub mod records;
pub mod referee;
mod results;
mod room;
mod save;
pub mod sent;
mod shelf;
pub mod sides;
mod sitting;
mod standing;
mod storage;
mod store;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use format::Unreadable;
pub use opening::{Arrival, NewGame, Opening};
pub use referee::{Position, Referee};
pub use results::Finish;
pub use room::{Room, Usage};
pub use save::{Save, Tally, mode_of, ranking_of};
pub use shelf::Unfinished;
pub use sitting::{CatchUp, KEEP_EVERY_MS, Mover, Sitting};
pub use standing::Standing;
pub use storage::Storage;
pub use store::Trouble;

use crate::play::{Day, Entry, Rng};
use store::Store;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The local date.
    pub day: Day,
    /// Since 1970 by the device's clock, which can be set back.
    pub epoch_ms: u64,
    /// On a clock that never jumps.
    pub steady_ms: f64,
}

pub struct Progress {
    store: Store,
    rng: Rng,
    /// The device that storage named when this page last looked. Only erasing takes that name away.
    device_on_disk: Option<u32>,
    /// The earlier version's values that are adopted for this page only, for want of room.
    adopted_here: Vec<(String, u32)>,
    /// The name under which this page counts games while the records cannot be written.
    stand_in_device: u32,
    last_stamp: u64,
}

impl Progress {
    /// `rng` must differ from page to page: it names games and devices.
    pub fn new(storage: Box<dyn Storage>, games: &'static [Entry], mut rng: Rng) -> Progress {
        let (store, stand_in_device) = (Store::new(storage, games), rng.next_u32());
        let mut progress = Progress {
            store,
            rng,
            device_on_disk: None,
            adopted_here: Vec::new(),
            stand_in_device,
            last_stamp: 0,
        };
        progress.refresh();
        progress
    }

    /// Takes in what other tabs have done, and stores what has been waiting for room.
    pub fn refresh(&mut self) {
        self.notice_erasure();
        self.store.store_what_is_held();
    }

    /// Whether `merge_pending` has work. It is apart from `refresh` because few visits need its code.
    pub fn has_something_to_merge(&self) -> bool {
        self.store.held.iter().any(|held| self.store.is_overtaken(held)) || !self.unadopted().is_empty()
    }

    /// Takes in version 1's values, and joins what this page holds to what another tab has written since.
    pub fn merge_pending(&mut self) {
        self.merge_overtaken();
        self.adopt_earlier_values();
    }

    /// What the player has not been told yet.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.store.troubles)
    }

    pub fn erase_all(&mut self) {
        self.store.erase_all();
        self.notice_erasure();
    }

    /// Orders what is played after all that this page has seen, whatever the device's clock says.
    fn stamp(&mut self, now: Moment) -> u64 {
        self.last_stamp = now.epoch_ms.max(self.last_stamp.saturating_add(1));
        self.last_stamp
    }
}
