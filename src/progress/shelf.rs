//! The stored games: which are in progress, which an address opens, and which are kept no longer.

use std::cmp::Reverse;

use super::key::{Key, Kind};
use super::records::{Records, Stage};
use super::save::Place;
use super::store::{Head, Value};
use super::{Moment, Progress, Save, Unreadable};
use crate::play::text::{counted, joined};
use crate::play::{Day, Entry, Origin, Ranking, clock_text};

/// Past either of these, a game is never thrown away unasked.
const LONG_GAME_MOVES: u32 = 20;
const LONG_GAME_MS: u32 = 45_000;
/// For each game: beyond this many in progress the slightest go, and beyond this many others the oldest.
const KEPT: usize = 20;
/// This many slight games stay, however many long ones there are.
const SLIGHT_KEPT: usize = 10;

/// A game in progress, as Continue lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub entry: &'static Entry,
    pub attempt: u32,
    /// Relative to the site's root.
    pub address: String,
    pub daily: Option<Day>,
    /// As `Game #7 · Hard`. Empty for the player's own game where there is one mode.
    pub mode: String,
    /// As `12 moves · 60 points`.
    pub how_far: String,
}

impl Save {
    pub(super) fn is_long(&self) -> bool {
        self.notes.length >= LONG_GAME_MOVES || self.tally.ms >= LONG_GAME_MS
    }

    pub(super) fn resume_address(&self, entry: &Entry) -> String {
        format!("{}/?resume={}", entry.id, self.notes.attempt)
    }

    pub fn review_address(&self, entry: &Entry) -> String {
        format!("{}/?review={}", entry.id, self.notes.attempt)
    }

    pub fn address(&self, entry: &Entry) -> String {
        if self.origin == Origin::Own { entry.home() } else { self.setup(entry).address(entry) }
    }

    fn unfinished(&self, entry: &'static Entry, is_in_front: bool) -> Unfinished {
        Unfinished {
            entry,
            attempt: self.notes.attempt,
            address: if is_in_front { self.address(entry) } else { self.resume_address(entry) },
            daily: self.daily(),
            mode: self.mode_in_full(entry),
            how_far: self.how_far(entry),
        }
    }

    fn mode_in_full(&self, entry: &Entry) -> String {
        let setup = self.setup(entry);
        let mut parts = vec![setup.label(entry)];
        for spec in entry.options.iter().filter(|spec| spec.offered && !spec.splits_records) {
            let value = setup.options.find(spec.key).filter(|&value| value != spec.default);
            parts.extend(value.filter(|_| setup.day().is_none()).map(|value| spec.describe(value)));
        }
        joined(&parts.iter().map(String::as_str).collect::<Vec<_>>(), " · ")
    }

    fn how_far(&self, entry: &Entry) -> String {
        let length = match self.is_run() {
            true => clock_text(self.tally.ms),
            false => counted(self.notes.length, "move", "moves"),
        };
        match self.ranking(entry) {
            Ranking::HighScore if self.score > 0 => {
                format!("{length} · {}", counted(self.score, "point", "points"))
            }
            ranking @ Ranking::Winnings { .. } => format!("{length} · {}", ranking.text(self.score)),
            _ => length,
        }
    }
}

/// The game that a slot's address opens. `heads` are that slot's, newest first.
pub(super) fn front<'a>(heads: &'a [Head], records: &Records, is_reload: bool) -> Option<&'a Head> {
    let first = heads.first()?;
    let is_own = first.origin == Origin::Own;
    let standing = first.daily().and_then(|day| records.finished_daily(day));
    // Once a daily has its result, a first try that another device overtook no longer stands for it.
    let in_front =
        |head: &&Head| head.notes.place == Place::Front && (standing.is_none() || head.notes.has_ended);
    // A finished puzzle stays on show under its link. A finished run gives way to another try.
    let stays = |head: &&Head| !head.over || (!is_own && !head.is_run());
    (heads.iter().find(|head| is_reload && in_front(head)))
        .or_else(|| heads.iter().filter(in_front).find(|head| head.is_in_progress()))
        .or_else(|| heads.iter().filter(stays).find(|head| standing.is_some_and(|daily| head.gave(&daily))))
        .or_else(|| heads.iter().filter(stays).find(in_front))
        .or_else(|| heads.iter().filter(stays).find(|_| !is_own && standing.is_none()))
}

impl Progress {
    /// Every game in progress, newest first.
    pub fn unfinished(&mut self) -> Vec<Unfinished> {
        let mut all = Vec::new();
        for entry in self.store.games {
            let heads = self.games(entry);
            let records = if heads.is_empty() { Records::default() } else { self.records(entry) };
            let mut slots: Vec<(String, Vec<Head>)> = Vec::new();
            for head in heads {
                let slot = head.slot(entry);
                match slots.iter_mut().find(|(other, _)| *other == slot) {
                    Some((_, rivals)) => rivals.push(head),
                    None => slots.push((slot, vec![head])),
                }
            }
            for (_, rivals) in slots {
                let in_front = front(&rivals, &records, false).map(|head| head.notes.attempt);
                for head in rivals.iter().filter(|head| head.is_in_progress()) {
                    all.push((
                        head.notes.touched,
                        head.unfinished(entry, in_front == Some(head.notes.attempt)),
                    ));
                }
            }
        }
        all.sort_unstable_by_key(|(touched, game)| (Reverse(*touched), game.attempt));
        all.into_iter().map(|(_, game)| game).collect()
    }

    /// Gives a game up for good. It counts as played.
    pub fn discard(&mut self, entry: &'static Entry, attempt: u32) {
        let key = Key::game(entry, attempt);
        let Some(save) = self.store.save(&key) else { return };
        self.store.remove(&key);
        self.give_up(entry, &save);
        if save.is_begun() && save.is_puzzle(entry) {
            self.learn_deal(entry, &save);
        }
        self.store.store_what_is_held();
    }

    /// A save that does not play through its rules is set aside.
    pub fn reject(&mut self, entry: &'static Entry, save: &Save, why: Unreadable) {
        self.store.set_aside(&Key::game(entry, save.notes.attempt), why);
    }

    pub(super) fn give_up(&mut self, entry: &'static Entry, save: &Save) {
        // Starting a run is not yet a move.
        let is_idle_run = save.is_run() && save.moves.is_empty() && save.score == 0;
        if save.is_in_progress() && !is_idle_run && save.notes.place != Place::GivenUp {
            self.report(entry, save, Stage::GivenUp);
        }
    }

    /// Makes it the game that its address opens.
    pub(super) fn bring_to_front(
        &mut self,
        entry: &'static Entry,
        attempt: u32,
        now: Moment,
    ) -> Option<Save> {
        self.games(entry);
        let mut save = self.store.save(&Key::game(entry, attempt))?;
        let records = self.records(entry);
        if save.notes.place == Place::GivenUp && records.result(save.id).is_some() {
            self.report(entry, &save, Stage::Open);
        }
        save.notes.has_ended |= save.daily().is_some_and(|day| records.finished_daily(day).is_some());
        (save.notes.place, save.notes.touched) = (Place::Front, self.stamp(now));
        self.store.write(&Key::game(entry, attempt), Value::Save(save.clone()));
        Some(save)
    }

    /// A game's stored games, newest first.
    pub(super) fn games(&mut self, entry: &'static Entry) -> Vec<Head> {
        let mut heads = Vec::new();
        for key in self
            .store
            .keys()
            .iter()
            .filter(|key| key.kind == Kind::Game && !key.is_earlier && key.is_of(entry))
        {
            match self.store.head(key) {
                Some(head) if Key::game(entry, head.notes.attempt).name == key.name => heads.push(head),
                Some(_) => self.store.set_aside(key, Unreadable::Damaged),
                None => {}
            }
        }
        heads.sort_unstable_by_key(|head| (Reverse(head.notes.touched), head.notes.attempt));
        self.last_stamp = self.last_stamp.max(heads.first().map_or(0, |head| head.notes.touched));
        heads
    }

    pub(super) fn games_in(&mut self, entry: &'static Entry, slot: &str) -> Vec<Head> {
        let mut heads = self.games(entry);
        heads.retain(|head| head.slot(entry) == slot);
        heads
    }

    /// Drops what `in_hand` has made needless, and what there is too much of. It never drops a long
    /// game, a daily or a pasted puzzle that is in progress.
    pub(super) fn tidy(&mut self, entry: &'static Entry, in_hand: &Save) {
        let (slot, records, mut others) = (in_hand.slot(entry), self.records(entry), self.games(entry));
        others.retain(|head| head.notes.attempt != in_hand.notes.attempt);
        let (mut going, rest): (Vec<Head>, Vec<Head>) =
            others.into_iter().partition(|it| it.is_in_progress());
        let stands =
            |head: &Head| head.daily().and_then(|day| records.daily(day)).is_some_and(|it| head.gave(&it));
        let (mut needless, rest): (Vec<Head>, Vec<Head>) =
            rest.into_iter().partition(|head| head.slot(entry) == slot && !stands(head));
        needless.extend(rest.into_iter().skip(KEPT));
        if in_hand.is_in_progress() && going.len() >= KEPT {
            let surplus = going.len() + 1 - KEPT;
            going.retain(|head| !head.is_long() && matches!(head.origin, Origin::Own | Origin::Seeded));
            let surplus = surplus.min(going.len().saturating_sub(SLIGHT_KEPT));
            going.sort_unstable_by_key(|head| (head.notes.length, head.ticks, head.notes.touched));
            needless.extend(going.into_iter().take(surplus));
        }
        for key in needless.iter().map(|head| Key::game(entry, head.notes.attempt)) {
            if let Some(save) = self.store.save(&key) {
                self.bank_score(entry, &save);
            }
            self.store.remove(&key);
        }
    }
}
