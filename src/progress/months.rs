//! Keeping a game's months in step with its records.

use super::Progress;
use super::arcade::Arcade;
use super::key::Key;
use super::merge::Incoming;
use super::records::Records;
use super::records::months::{Headway, Months};
use super::store::Value;
use crate::play::{Day, Entry};

impl Progress {
    /// How each mode that has been played is going, the one that was played last first.
    pub fn headway(&mut self, arcade: &Arcade, today: Day) -> Vec<Headway> {
        let mut modes = Vec::new();
        for (entry, records) in &arcade.games {
            modes.extend(self.store.months(&Key::months(entry)).headway(entry, records, today));
        }
        modes.sort_by_key(|it| std::cmp::Reverse((it.last_played, it.this_month().summary.games)));
        modes
    }

    pub(super) fn keep_months(&mut self, entry: &'static Entry, records: &Records) {
        let before = self.store.months(&Key::months(entry));
        let mut months = before.clone();
        months.catch_up(records);
        if months != before {
            self.store.write(&Key::months(entry), Value::Months(months));
        }
    }

    /// `None` if there is nothing to write. Each side's lines are noted as they were, since merging records
    /// drops some.
    pub(super) fn merged_months(
        &mut self,
        entry: &'static Entry,
        ours: &Records,
        items: &[&Incoming],
        records_change: bool,
    ) -> Option<Months> {
        let stored = self.store.months(&Key::months(entry));
        let mut months = stored.clone();
        months.catch_up(ours);
        let known = if records_change { stored } else { months.clone() };
        for item in items {
            if let Value::Months(theirs) = &item.value {
                months.merge(theirs);
            }
        }
        for item in items {
            if let Value::Records(theirs) = &item.value {
                months.catch_up(theirs);
            }
        }
        (months != known).then_some(months)
    }
}
