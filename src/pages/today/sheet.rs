//! One day's puzzles, and how far the player is with them.

use leptos::prelude::*;

use crate::browser::{clock, store};
use crate::play::{Day, Entry};
use crate::progress::Unfinished;
use crate::progress::arcade::Arcade;
use crate::progress::records::{DailyResult, Records};

/// Whatever reads it follows other tabs, and the change of date.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub arcade: Memo<Arcade>,
    unfinished: Memo<Vec<Unfinished>>,
    /// The day that the address names.
    asked: Option<Day>,
}

impl Sheet {
    pub fn new(asked: Option<Day>) -> Sheet {
        Sheet {
            arcade: Memo::new(|_| store::read(|progress| progress.arcade())),
            unfinished: Memo::new(|_| store::read(|progress| progress.unfinished())),
            asked,
        }
    }

    pub fn day(self) -> Day {
        self.asked.unwrap_or_else(clock::today)
    }

    pub fn is_today(self) -> bool {
        self.day() == clock::today()
    }

    /// How many of a day's puzzles are finished.
    pub fn done_on(self, day: Day) -> usize {
        self.arcade.read().finished(day).len()
    }

    pub fn result(self, entry: &Entry) -> Option<DailyResult> {
        self.with_records(entry, |records| records.finished_daily(self.day()))?
    }

    /// How many of a game's dailies have been won in a row, up to today.
    pub fn wins_running(self, entry: &Entry) -> u32 {
        self.with_records(entry, |records| records.daily_totals(clock::today()).streak).unwrap_or(0)
    }

    /// Whether a game's puzzle has a save with moves in it.
    pub fn is_begun(self, entry: &Entry) -> bool {
        self.unfinished.read().iter().any(|game| game.entry == entry && game.daily == Some(self.day()))
    }

    /// One that is under way, or else the open one whose dailies the player does most.
    pub fn next_game(self) -> Option<&'static Entry> {
        let (arcade, day) = (self.arcade.read(), self.day());
        let open = arcade.games.iter().rev().filter(|(_, records)| records.finished_daily(day).is_none());
        open.max_by_key(|(entry, records)| (self.is_begun(entry), records.dailies().len(), entry.opens_daily))
            .map(|&(entry, _)| entry)
    }

    pub fn verb(self, entry: &Entry) -> &'static str {
        if self.is_begun(entry) { "Continue" } else { "Play" }
    }

    pub fn address(self, entry: &Entry) -> String {
        if self.is_today() {
            format!("{}/?daily", entry.id)
        } else {
            format!("{}/?daily={}", entry.id, self.day())
        }
    }

    fn with_records<T>(self, entry: &Entry, read: impl FnOnce(&Records) -> T) -> Option<T> {
        self.arcade.read().games.iter().find(|(game, _)| *game == entry).map(|(_, records)| read(records))
    }
}
