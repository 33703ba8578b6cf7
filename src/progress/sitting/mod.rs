//! The game in hand: its id, its clock and its help. A page tells it what happened.

mod tabs;

use super::format::fingerprint;
use super::key::Key;
use super::records::{DailyResult, Stage};
use super::save::{Place, slot_of};
use super::store::Value;
use super::{Finish, Moment, Position, Progress, Save};
use crate::play::{Counts, Entry, Origin, Setup, ms_of_ticks};
pub use tabs::CatchUp;
use tabs::Stored;

/// A running clock or game is stored this often, which is the most that a crash costs.
pub const KEEP_EVERY_MS: u32 = 3000;
/// A move after a longer break begins a new sitting, which belongs to the day on which it is made.
const BREAK_MINUTES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player,
    /// The computer's reply, or a move that the game makes for the player.
    Game,
    Undo,
}

pub struct Sitting {
    pub(super) entry: &'static Entry,
    pub(super) save: Save,
    /// What the rules counted, once the game has ended.
    counts: Counts,
    is_dealt: bool,
    is_stored: bool,
    /// Whether the page came to this game by following another tab. Until the player acts it then stores
    /// no more than the clock of a game that is stored already, so that it cannot race that tab or bring back what was erased.
    is_following: bool,
    /// The name that the device had. It loses it only when all data is erased.
    device: Option<u32>,
    /// The daily's result as this page knows it.
    daily: Option<DailyResult>,
    running_since: Option<f64>,
}

impl Sitting {
    /// A game that is about to be dealt, under this version of its rules.
    pub fn new(
        progress: &mut Progress,
        entry: &'static Entry,
        setup: Setup,
        rules: u32,
        now: Moment,
    ) -> Sitting {
        let attempt = progress.rng.next_u32();
        // A link is one game however often, and on however many devices, it is played.
        let id = if setup.origin == Origin::Own { attempt } else { fingerprint(&slot_of(entry, &setup)) };
        let mut save = Save { rules, day: now.day.0, minute: minute(now), ..Save::of(setup, id, attempt) };
        save.notes.touched = progress.stamp(now);
        Sitting { is_dealt: false, is_stored: false, ..Sitting::of(progress, entry, save) }
    }

    /// A stored game, which the rules have played to `position`.
    pub fn resume(
        progress: &mut Progress,
        entry: &'static Entry,
        mut save: Save,
        position: &Position,
    ) -> Sitting {
        save.learn_from(position);
        let mut sitting = Sitting::of(progress, entry, save);
        sitting.counts = position.counts.clone();
        sitting.recall_deal(progress);
        sitting
    }

    fn of(progress: &mut Progress, entry: &'static Entry, save: Save) -> Sitting {
        let daily = save.daily().and_then(|day| progress.records(entry).finished_daily(day));
        let device = progress.known_device();
        let (is_dealt, is_stored, is_following, running_since) = (true, true, true, None);
        let counts = Counts::default();
        Sitting { entry, save, counts, is_dealt, is_stored, is_following, device, daily, running_since }
    }

    /// The player asked for this game, and the page did not merely follow another tab to it.
    pub fn take_up(&mut self, progress: &mut Progress, now: Moment) {
        self.is_following = false;
        // After a crash, the score that was reached has not been counted yet.
        if self.is_dealt && self.save.is_begun() {
            self.step_away(progress, now);
        }
    }

    /// Another try at a game that has ended, to be dealt next. It counts once as played.
    pub fn try_again(&self, progress: &mut Progress, rules: u32, now: Moment) -> Sitting {
        let mut again = Sitting::new(progress, self.entry, self.save.setup(self.entry), rules, now);
        (again.save.id, again.is_following) = (self.save.id, false);
        again
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// False until the deal has arrived, and once the page is on its way to another game.
    pub fn is_in_hand(&self) -> bool {
        self.is_dealt
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    /// Whether the daily had its result before this try could give it one.
    pub fn is_another_try(&self) -> bool {
        !self.save.notes.won_daily && self.daily.is_some_and(|daily| !self.save.gave(&daily))
    }

    /// The deal has arrived, with the setup that gives it. It can arrive again, if it rests on a first click.
    pub fn dealt(&mut self, progress: &mut Progress, setup: Setup, position: Position, now: Moment) {
        if self.is_stored && !matches!(self.compare(progress), Stored::InStep) {
            // Another tab has gone on with the game while this deal was being made.
            *self = Sitting::new(progress, self.entry, setup.clone(), self.save.rules, now);
        }
        let records = progress.records(self.entry);
        let earlier = records.result(self.save.id);
        (self.save.seed, self.save.options, self.is_dealt) = (setup.seed, setup.options, true);
        self.take(position);
        self.recall_deal(progress);
        self.save.notes.has_ended = self.daily.is_some() || earlier.is_some_and(|played| played.has_ended());
        self.save.notes.earlier_ms = earlier.map_or(0, |played| played.ms);
        self.save.notes.revision = self.save.notes.revision.saturating_add(1);
        // A link deals the same game again by itself, but would first show the try before this one.
        if !self.is_following && (self.save.origin == Origin::Own || self.save.notes.has_ended) {
            progress.tidy(self.entry, &self.save);
            self.write(progress, now);
        }
    }

    /// The game has changed. False if it was erased or discarded in the meantime: it then stays gone.
    pub fn moved(&mut self, progress: &mut Progress, position: Position, mover: Mover, now: Moment) -> bool {
        match self.compare(progress) {
            _ if !self.is_dealt => return true,
            Stored::Gone => return false,
            // A run cannot stop to catch up, so it parts ways, and both go on.
            Stored::Further => self.save.notes.attempt = progress.rng.next_u32(),
            Stored::InStep => {}
        }
        self.recall_deal(progress);
        if self.save.notes.saw_friend {
            self.help(progress, |save| save.notes.knew_deal = true);
        }
        if mover == Mover::Undo {
            self.save.notes.won_daily = false;
            self.help(progress, |save| save.tally.undos = save.tally.undos.saturating_add(1));
        }
        if position.ticks < self.save.ticks || (self.save.is_run() && position.score < self.save.score) {
            progress.bank_score(self.entry, &self.save);
        }
        if self.save.minute.abs_diff(minute(now)) > BREAK_MINUTES || !self.save.is_begun() {
            self.save.day = now.day.0;
        }
        let (is_first, has_ended) =
            (!self.save.is_begun() && mover == Mover::Player, position.status.is_over());
        self.wind_clock(self.running_since.is_some() && !has_ended, now);
        self.take(position);
        self.save.minute = minute(now);
        self.save.notes.begun |= is_first;
        self.save.notes.revision = self.save.notes.revision.saturating_add(1);
        (self.save.notes.place, self.save.notes.is_mirror) = (Place::Front, false);
        self.is_following = false;
        if has_ended && self.save.is_begun() {
            self.end(progress, now);
        } else {
            self.write(progress, now);
        }
        if is_first {
            progress.tidy(self.entry, &self.save);
        }
        true
    }

    /// The player has been shown something that the board does not show.
    pub fn hinted(&mut self, progress: &mut Progress, now: Moment) {
        let stored = self.compare(progress);
        if !matches!(stored, Stored::Gone) {
            self.help(progress, |save| save.tally.hints = save.tally.hints.saturating_add(1));
        }
        if matches!(stored, Stored::InStep) {
            self.is_following = false;
            self.write(progress, now);
        }
    }

    /// The player has been shown a friend's moves on this deal. The ending that was reached stands as it
    /// is; what is played on from it, and any later try, is assisted.
    pub fn saw_friend(&mut self, progress: &mut Progress, now: Moment) {
        let stored = self.compare(progress);
        if self.save.is_run() || self.save.notes.saw_friend || matches!(stored, Stored::Gone) {
            return;
        }
        self.save.notes.saw_friend = true;
        progress.learn_deal(self.entry, &self.save);
        if matches!(stored, Stored::InStep) {
            self.is_following = false;
            self.write(progress, now);
        }
    }

    /// An input changed nothing. That is stored with the next move, or with the clock.
    pub fn wasted(&mut self) {
        self.save.tally.wasted = self.save.tally.wasted.saturating_add(1);
    }

    /// Adds the time since the last call, and says whether the clock runs from now on. In real time
    /// the ticks are the clock.
    pub fn wind_clock(&mut self, runs: bool, now: Moment) {
        let passed = self.running_since.map_or(0, |since| (now.steady_ms - since) as u32);
        self.save.tally.ms = self.save.tally.ms.saturating_add(passed);
        let since = self.running_since.map_or(now.steady_ms, |since| since + f64::from(passed));
        self.running_since = (runs && !self.save.is_run()).then_some(since);
    }

    pub fn ms_played(&self, now: Moment) -> u32 {
        let passed = self.running_since.map_or(0, |since| (now.steady_ms - since) as u32);
        self.save.tally.ms.saturating_add(passed)
    }

    /// Stores the time played.
    pub fn keep_time(&mut self, progress: &mut Progress, now: Moment) {
        self.wind_clock(self.running_since.is_some(), now);
        let is_new_and_ours = !self.is_following && (self.save.is_begun() || self.save.tally.ms > 0);
        let is_worth_it =
            is_new_and_ours || (self.is_stored && (!self.is_following || self.running_since.is_some()));
        if self.is_dealt && is_worth_it && matches!(self.compare(progress), Stored::InStep) {
            self.write(progress, now);
        }
    }

    /// The player pauses, or leaves or hides the page. The time played is kept, and a score so far counts.
    pub fn step_away(&mut self, progress: &mut Progress, now: Moment) {
        self.keep_time(progress, now);
        if self.is_dealt && !self.is_following && matches!(self.compare(progress), Stored::InStep) {
            progress.bank_score(self.entry, &self.save);
        }
    }

    pub fn finish(&self, progress: &mut Progress) -> Finish {
        progress.finish(self.entry, &self.save, self.counts())
    }

    /// The best that this try is up against, which its own score so far does not raise.
    pub fn best_of_other_runs(&self, progress: &mut Progress) -> Option<u32> {
        let run = self.save.notes.attempt ^ progress.known_device().unwrap_or_default();
        progress.records(self.entry).best_apart_from(&self.save.outcome(self.entry).mode, run)
    }

    /// Empty for a game whose rules count nothing.
    fn counts(&self) -> Counts {
        let (counts, tally) = (self.counts.clone(), self.save.tally);
        if counts.is_empty() {
            counts
        } else {
            counts.with(Counts::MS, tally.ms).with(Counts::WASTED, tally.wasted)
        }
    }

    pub(super) fn key(&self) -> Key {
        Key::game(self.entry, self.save.notes.attempt)
    }

    /// Stores it where only Continue leads to it. Says whether it was still this page's to store.
    pub(super) fn put_away(&mut self, progress: &mut Progress, place: Place, now: Moment) -> bool {
        self.step_away(progress, now);
        let is_ours = matches!(self.compare(progress), Stored::InStep);
        if is_ours {
            if place == Place::GivenUp {
                progress.give_up(self.entry, &self.save);
            }
            self.save.notes.place = place;
            self.write(progress, now);
        }
        is_ours
    }

    /// From here on it writes nothing, as the page is on its way to another game.
    pub(super) fn let_go(&mut self) {
        self.is_dealt = false;
    }

    fn take(&mut self, position: Position) {
        self.save.learn_from(&position);
        let save = &mut self.save;
        if position.ticks > 0 {
            save.tally.ms = ms_of_ticks(position.ticks);
        }
        if position.keeps_times {
            save.time_moves(position.length);
        }
        (save.ticks, save.score, save.notes.length) = (position.ticks, position.score, position.length);
        (save.deal, save.moves, self.counts) = (position.deal, position.moves, position.counts);
    }

    /// The result goes first, so that it has any room that there is.
    fn end(&mut self, progress: &mut Progress, now: Moment) {
        self.save.notes.touched = progress.stamp(now);
        let stage = if self.save.over { Stage::Over } else { Stage::Open };
        progress.report_with_counts(self.entry, &self.save, stage, self.counts());
        if self.save.is_puzzle(self.entry) {
            progress.learn_deal(self.entry, &self.save);
        }
        self.save.notes.has_ended = true;
        self.daily = self.save.daily().and_then(|day| progress.records(self.entry).finished_daily(day));
        self.save.notes.won_daily |=
            !self.save.over && self.daily.is_some_and(|daily| self.save.gave(&daily));
        self.write(progress, now);
        progress.store.write(&Key::last_replay(self.entry), Value::Save(self.save.clone()));
    }

    /// Until the first move, the deal can still become known through another try at it.
    fn recall_deal(&mut self, progress: &mut Progress) {
        let save = &mut self.save;
        if !save.is_begun() && !save.is_run() && !save.is_assisted() {
            save.notes.knew_deal = progress.knows_deal(self.entry, save);
        }
    }

    fn help(&mut self, progress: &mut Progress, count: fn(&mut Save)) {
        let before = self.save.clone();
        count(&mut self.save);
        if self.save.is_assisted() && !before.is_assisted() {
            // A game that has no result yet would otherwise leave no unassisted score at all.
            if progress.records(self.entry).result(before.id).is_none() {
                progress.bank_score(self.entry, &before);
            }
            progress.learn_deal(self.entry, &before);
        }
    }

    fn write(&mut self, progress: &mut Progress, now: Moment) {
        self.save.notes.touched = progress.stamp(now);
        self.device = Some(progress.device());
        progress.store.write(&self.key(), Value::Save(self.save.clone()));
        self.is_stored = true;
    }
}

fn minute(now: Moment) -> u32 {
    (now.epoch_ms / 60_000) as u32
}
