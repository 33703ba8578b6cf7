//! One day's puzzles, and how far the player and their friends are with them.

use leptos::prelude::*;

use crate::browser::{clock, store};
use crate::play::{Day, Entry};
use crate::progress::Unfinished;
use crate::progress::arcade::{Arcade, Count};
use crate::progress::compared::Friend;
use crate::progress::my_dailies::sheet_address;
use crate::progress::records::DailyResult;

/// Whatever reads it follows other tabs, and the change of date.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub arcade: Memo<Arcade>,
    pub set: Memo<Vec<&'static Entry>>,
    pub friends: Memo<Vec<Friend>>,
    unfinished: Memo<Vec<Unfinished>>,
    /// The day that the address names.
    pub asked: Option<Day>,
}

impl Sheet {
    pub fn new(arcade: Memo<Arcade>, asked: Option<Day>) -> Sheet {
        Sheet {
            arcade,
            set: Memo::new(|_| store::read(|progress| progress.my_dailies())),
            friends: Memo::new(move |_| store::read(|it| it.friends_on(asked.unwrap_or_else(clock::today)))),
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

    pub fn address(self) -> String {
        sheet_address(self.day(), clock::today())
    }

    pub fn count(self) -> Count {
        self.arcade.read().count(&self.set.read(), self.day())
    }

    pub fn result(self, entry: &Entry) -> Option<DailyResult> {
        self.arcade.read().result(entry, self.day())
    }

    /// How many of a game's dailies have been won in a row, up to today.
    pub fn wins_running(self, entry: &Entry) -> u32 {
        self.arcade.read().records(entry).map_or(0, |records| records.daily_totals(clock::today()).streak)
    }

    /// Whether a game's puzzle has a save with moves in it.
    pub fn is_begun(self, entry: &Entry) -> bool {
        self.unfinished.read().iter().any(|game| game.entry == entry && game.daily == Some(self.day()))
    }

    /// Of the set: one that is under way, or else the first that is open.
    pub fn next_game(self) -> Option<&'static Entry> {
        let set = self.set.get();
        let open = set.into_iter().filter(|entry| self.result(entry).is_none() && self.link(entry).is_some());
        open.min_by_key(|entry| !self.is_begun(entry))
    }

    /// `None` for a puzzle of tomorrow that no friend has played.
    pub fn link(self, entry: &'static Entry) -> Option<String> {
        store::read(|progress| progress.daily_address(entry, self.day(), clock::today()))
    }
}
