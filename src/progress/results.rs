//! From a game to the records, and the replays that go with them.

use super::arcade::Arcade;
use super::key::{Key, Kind};
use super::records::{DailyResult, Records, Report, Stage};
use super::save::Place;
use super::store::Value;
use super::{Progress, Save};
use crate::play::{Counts, Entry, Origin, Outcome, Replay, Status};

/// What the result card says of a game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub outcome: Outcome,
    pub counts: Counts,
    /// From 1, if it is in its top ten.
    pub rank: Option<u32>,
    /// The daily's result, where this try is not the one that gave it.
    pub standing_daily: Option<DailyResult>,
}

impl Finish {
    /// What is sent to friends and ranked among them: a daily as it stands, whichever try this is.
    pub fn standing(&self) -> Outcome {
        self.standing_daily.map_or_else(|| self.outcome.clone(), |daily| daily.outcome())
    }
}

impl Save {
    fn is_recorded(&self, entry: &Entry) -> bool {
        entry.records_custom || !matches!(self.origin, Origin::Custom(_))
    }

    /// Whether it is the run that the records name as the best of its mode.
    pub(super) fn is_best_in(&self, entry: &Entry, records: &Records) -> bool {
        let (mut outcome, ranking) = (self.outcome(entry), self.ranking(entry));
        let Some(best) = records.top(&outcome.mode, false).first() else { return false };
        // Version 1 stored neither how a game ended nor its count.
        if self.notes.status == Status::Ready {
            (outcome.status, outcome.count) = (Status::Won, best.value);
        }
        (best.id, Some(best.value)) == (self.id, outcome.value(ranking))
    }
}

impl Progress {
    pub fn records(&mut self, entry: &'static Entry) -> Records {
        self.store.records(&Key::records(entry))
    }

    pub fn arcade(&mut self) -> Arcade {
        Arcade { games: self.store.games.iter().map(|entry| (entry, self.records(entry))).collect() }
    }

    /// With no options named, the best is that of the default mode, or else the one that was set last.
    pub fn replay(&mut self, entry: &'static Entry, which: &Replay) -> Option<Save> {
        let Replay::Best(named) = which else { return self.store.save(&Key::last_replay(entry)) };
        let asked = Key::best_replay(entry, &entry.mode(&named.completed(entry.options)));
        let (records, mut keys) = (self.records(entry), self.store.keys());
        keys.retain(|key| key.kind == Kind::BestReplay && key.is_of(entry) && !key.is_earlier);
        keys.retain(|key| key.name == asked.name || named.iter().next().is_none());
        let bests = keys.into_iter().filter_map(|key| {
            let head = self.store.head(&key).filter(|head| head.is_best_in(entry, &records))?;
            Some(((key.name == asked.name, head.notes.touched), key))
        });
        let (_, key) = bests.max_by_key(|(order, _)| *order)?;
        self.store.save(&key)
    }

    /// The stored game with this number, or a replay of it. The coach would give away a game that has not
    /// ended, so that has to be marked as assisted first.
    pub fn game_to_review(&mut self, entry: &'static Entry, attempt: u32) -> Option<Save> {
        let replays = self.store.keys().into_iter().filter(|key| key.kind.is_replay() && key.is_of(entry));
        let mut keys = [Key::game(entry, attempt)].into_iter().chain(replays);
        let key = keys.find(|key| self.store.head(key).is_some_and(|head| head.notes.attempt == attempt))?;
        self.store.save(&key).filter(|save| save.notes.status.is_over() || save.is_assisted())
    }

    /// Whether the player has ever made a move in this game, as far as its records and saves tell.
    pub fn has_played(&mut self, entry: &'static Entry) -> bool {
        !self.records(entry).is_empty() || self.games(entry).iter().any(|head| head.is_begun())
    }

    pub fn has_last_replay(&mut self, entry: &'static Entry) -> bool {
        self.store.head(&Key::last_replay(entry)).is_some()
    }

    pub fn has_best_replay(&mut self, entry: &'static Entry, mode: &str) -> bool {
        let head = self.store.head(&Key::best_replay(entry, mode));
        head.is_some_and(|head| head.is_best_in(entry, &self.records(entry)))
    }

    pub(super) fn report(&mut self, entry: &'static Entry, save: &Save, stage: Stage) {
        self.report_with_counts(entry, save, stage, Counts::default());
    }

    /// Enters where a game has got to in the records, and keeps it as a replay if that is its mode's best.
    pub(super) fn report_with_counts(
        &mut self,
        entry: &'static Entry,
        save: &Save,
        stage: Stage,
        counts: Counts,
    ) {
        if !save.is_recorded(entry) {
            return;
        }
        let report = Report {
            outcome: save.outcome(entry),
            ranking: save.ranking(entry),
            stage,
            run: self.run_of(save),
            is_repeat: save.notes.has_ended,
            earlier_ms: save.notes.earlier_ms,
            counts,
            epoch_ms: save.notes.touched,
        };
        let records = self.change_records(entry, &|records, device| records.add(&report, device));
        self.keep_months(entry, &records);
        if save.is_best_in(entry, &records) && !self.has_best_replay(entry, &report.outcome.mode) {
            self.store.write(&Key::best_replay(entry, &report.outcome.mode), Value::Save(save.clone()));
        }
    }

    fn run_of(&mut self, save: &Save) -> u32 {
        save.notes.attempt ^ self.device()
    }

    /// A score so far counts, whether or not the game is ever finished.
    pub(super) fn bank_score(&mut self, entry: &'static Entry, save: &Save) {
        let is_going = save.is_in_progress() && save.notes.place != Place::GivenUp;
        if is_going && save.score > 0 && save.ranking(entry).is_by_score() {
            self.report(entry, save, Stage::Open);
        }
    }

    /// Whether another try at this deal would be assisted.
    pub fn knows_deal(&mut self, entry: &'static Entry, save: &Save) -> bool {
        self.records(entry).knows_deal(save.deal_fingerprint())
    }

    /// Any later try at this deal is assisted.
    pub(super) fn learn_deal(&mut self, entry: &'static Entry, save: &Save) {
        if save.is_recorded(entry) {
            self.change_records(entry, &|records, _| records.learn_deal(save.deal_fingerprint()));
        }
    }

    pub(super) fn finish(&mut self, entry: &'static Entry, save: &Save, counts: Counts) -> Finish {
        let (records, outcome) = (self.records(entry), save.outcome(entry));
        let daily = save.daily().and_then(|day| records.finished_daily(day));
        Finish {
            rank: records.rank(&outcome, self.run_of(save), save.ranking(entry)),
            standing_daily: daily.filter(|daily| !save.gave(daily)),
            outcome,
            counts,
        }
    }

    /// Reads, changes and writes in one step, so that two tabs never lose each other's results.
    fn change_records(&mut self, entry: &'static Entry, change: &dyn Fn(&mut Records, u32)) -> Records {
        let (key, before) = (Key::records(entry), self.records(entry));
        let changed = |device| {
            let mut records = before.clone();
            change(&mut records, device);
            records
        };
        let records = changed(if self.store.holds(&key) { self.stand_in_device } else { self.device() });
        if records == before || self.store.try_write(&key, &Value::Records(records.clone())) {
            return records;
        }
        // Another tab may write the device's book before there is room, and a book has one writer.
        let records = changed(self.stand_in_device);
        self.store.hold(&key, Value::Records(records.clone()));
        records
    }
}
