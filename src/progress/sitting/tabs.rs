//! How the game in hand stands to its stored copy, which other tabs write too.

use super::Sitting;
use crate::play::Origin;
use crate::progress::records::DailyResult;
use crate::progress::save::Place;
use crate::progress::shelf::front;
use crate::progress::store::{Head, Value};
use crate::progress::{Progress, Save};

/// Far longer than word of a write takes to reach another tab.
const LATE_WRITE_MS: u64 = 500;

/// What a page has to do about what other tabs have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CatchUp {
    Nothing,
    /// This game has been played on.
    Follow(Box<Save>),
    /// It is gone, or its address now stands for another.
    Reopen,
}

/// How the stored copy compares with the game in hand.
pub(super) enum Stored {
    InStep,
    Further,
    Gone,
}

impl Sitting {
    /// Call it when another tab may have written, and before each move of a turn-based game.
    pub fn catch_up(&mut self, progress: &mut Progress) -> CatchUp {
        match self.compare(progress) {
            _ if !self.is_dealt => CatchUp::Nothing,
            Stored::Gone => CatchUp::Reopen,
            Stored::Further => {
                progress.store.save(&self.key()).map_or(CatchUp::Reopen, |save| CatchUp::Follow(save.into()))
            }
            Stored::InStep if self.is_overtaken(progress) => CatchUp::Reopen,
            Stored::InStep => {
                self.restore_ending(progress);
                CatchUp::Nothing
            }
        }
    }

    /// Mends a late write over a finished game, which has no next move that would.
    fn restore_ending(&self, progress: &mut Progress) {
        let was_written_over =
            progress.store.head(&self.key()).is_some_and(|stored| !self.stands_as(&stored));
        if self.save.over && was_written_over {
            progress.store.write(&self.key(), Value::Save(self.save.clone()));
        }
    }

    /// Where the two are in step, it takes over the time and the help that another tab has added.
    pub(super) fn compare(&mut self, progress: &mut Progress) -> Stored {
        progress.notice_erasure();
        let was_erased = self.device.is_some() && self.device != progress.known_device();
        let Some(stored) = progress.store.head(&self.key()) else {
            // A game that is over or not begun can have been tidied away, and is stored again if it goes on.
            let was_discarded = self.is_stored && self.save.is_in_progress();
            let awaits_own = self.is_stored && !self.save.is_begun() && self.save.origin == Origin::Own;
            let was_played = awaits_own
                && !self.save.notes.has_ended
                && progress.records(self.entry).result(self.save.id).is_some();
            return if was_erased || was_discarded || was_played { Stored::Gone } else { Stored::InStep };
        };
        if stored.notes.place == Place::GivenUp && self.save.notes.place != Place::GivenUp {
            return Stored::Gone;
        }
        // Tabs do not take turns, so one that stores its clock can be a move behind for a moment. Of two
        // moves that cross, one that ends the game stands.
        let ends_first = self.save.over && !stored.over && stored.notes.revision == self.save.notes.revision;
        let is_late_write = (stored.notes.revision < self.save.notes.revision || ends_first)
            && stored.notes.touched.abs_diff(self.save.notes.touched) < LATE_WRITE_MS
            && (stored.notes.length <= self.save.notes.length || stored.tally.undos < self.save.tally.undos)
            && !was_erased;
        if !is_late_write && !self.stands_as(&stored) {
            return Stored::Further;
        }
        self.save.share_help_of(&stored);
        self.save.notes.place = stored.notes.place;
        self.save.notes.begun |= stored.notes.begun;
        self.save.notes.has_ended |= stored.notes.has_ended;
        self.save.notes.revision = self.save.notes.revision.max(stored.notes.revision);
        if !self.save.over {
            self.save.tally.ms = self.save.tally.ms.max(stored.tally.ms);
            self.save.tally.wasted = self.save.tally.wasted.max(stored.tally.wasted);
        }
        Stored::InStep
    }

    fn stands_as(&self, stored: &Head) -> bool {
        let ours = &self.save;
        let is_whole = stored.notes.parts.is_empty();
        (ours.ticks, ours.notes.length, &ours.deal) == (stored.ticks, stored.notes.length, &stored.deal)
            && (ours.moves == stored.moves || (!is_whole && ours.moves.ends_with(&stored.moves)))
    }

    /// Whether the daily has been decided elsewhere, or another tab has begun the game that this one awaits.
    fn is_overtaken(&mut self, progress: &mut Progress) -> bool {
        if self.save.is_begun() && self.save.daily().is_none() {
            return false;
        }
        let records = progress.records(self.entry);
        let standing = self.save.daily().and_then(|day| records.finished_daily(day));
        let result = |daily: Option<DailyResult>| daily.map(|daily| daily.outcome());
        let knows_of = |save: &Save, daily| save.notes.has_ended || save.gave(&daily);
        if let Some(daily) = standing.filter(|&daily| !knows_of(&self.save, daily)) {
            // A result reaches other tabs ahead of its board. Until that is here too, this is another try.
            self.daily = standing;
            let tries = progress.games_in(self.entry, &self.save.slot(self.entry));
            return tries.iter().any(|other| knows_of(other, daily));
        }
        if result(standing) != result(self.daily) {
            return true;
        }
        let heads = if self.save.is_begun() {
            Vec::new()
        } else {
            progress.games_in(self.entry, &self.save.slot(self.entry))
        };
        front(&heads, &records, false).is_some_and(|other| {
            let is_newer = other.notes.touched > self.save.notes.touched;
            let is_alike = other.mode(self.entry) == self.save.mode(self.entry);
            other.is_begun() && is_alike && (is_newer || (self.save.origin != Origin::Own && !self.is_stored))
        })
    }
}
