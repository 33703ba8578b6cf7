//! Joining values from elsewhere to those that are stored: a backup's, version 1's, or those that
//! this page held while another tab wrote. Nothing that is here is lost by it.

use super::format::fingerprint;
use super::key::{Key, Kind};
use super::records::Records;
use super::save::Place;
use super::store::{Held, Value};
use super::{Progress, Save, friends};
use crate::play::{Entry, Options, Ranking, Status};

#[derive(Clone, Debug)]
pub struct Incoming {
    pub key: Key,
    pub value: Value,
    /// Whether a save is known to play. Only then can it take the place of one that it goes on from.
    pub is_sound: bool,
}

pub type Writes = Vec<(Key, Value)>;

impl Progress {
    /// What would have to be written. It is empty if all of it is here already.
    pub(super) fn merged(&mut self, items: &[Incoming]) -> Writes {
        let mut writes = Writes::new();
        for Incoming { key, value, .. } in items {
            if let Value::Choices(theirs) = value {
                let ours = self.store.choices(key);
                let merged = merged_choices(key.kind, &ours, theirs);
                if merged != ours {
                    writes.push((key.clone(), Value::Choices(merged)));
                }
            }
        }
        for entry in self.store.games {
            let items: Vec<&Incoming> = items.iter().filter(|item| item.key.is_of(entry)).collect();
            if !items.is_empty() {
                self.merge_game(entry, &items, &mut writes);
            }
        }
        writes
    }

    fn merge_game(&mut self, entry: &'static Entry, items: &[&Incoming], writes: &mut Writes) {
        let before = self.records(entry);
        let mut records = before.clone();
        for item in items {
            if let Value::Records(theirs) = &item.value {
                records.merge(theirs);
            }
        }
        for item in items.iter().filter(|item| item.key.is_earlier && item.key.kind == Kind::BestReplay) {
            if let Value::Save(best) = &item.value {
                restore_best(&mut records, entry, best);
            }
        }
        let heads = self.games(entry);
        let ours: Vec<Save> =
            heads.iter().filter_map(|head| self.store.save(&Key::game(entry, head.notes.attempt))).collect();
        let taken: Vec<String> = (ours.iter())
            .filter(|save| save.is_in_progress() && save.notes.place == Place::Front && !save.notes.is_mirror)
            .map(|save| save.slot(entry))
            .collect();
        let (mut games, mut added) = (ours.clone(), Vec::new());
        for item in items {
            let Value::Save(theirs) = &item.value else { continue };
            if item.key.kind != Kind::Game {
                self.merge_replay(entry, item.key.kind, theirs, &records, writes);
            } else if !join(&mut games, theirs, item.is_sound) && !has_since_ended(theirs, &before) {
                added.push(theirs);
            }
        }
        for theirs in added {
            let mut save = beside(theirs, &games, taken.contains(&theirs.slot(entry)));
            // The copy on which help was taken here can have been discarded since.
            if !save.over && !save.is_run() && !save.is_assisted() {
                save.notes.knew_deal = before.knows_deal(save.deal_fingerprint());
            }
            games.push(save);
        }
        share_help(&mut games, items);
        let months = self.merged_months(entry, &before, items, records != before);
        if records != before {
            writes.push((Key::records(entry), Value::Records(records)));
        }
        writes.extend(months.map(|months| (Key::months(entry), Value::Months(months))));
        for (place, save) in games.into_iter().enumerate() {
            if ours.get(place) != Some(&save) {
                writes.push((Key::game(entry, save.notes.attempt), Value::Save(save)));
            }
        }
    }

    fn merge_replay(
        &mut self,
        entry: &'static Entry,
        kind: Kind,
        theirs: &Save,
        records: &Records,
        writes: &mut Writes,
    ) {
        let best = Key::best_replay(entry, &theirs.mode(entry));
        let has_best = self.store.head(&best).is_some_and(|ours| ours.is_best_in(entry, records));
        let is_taken = writes.iter().any(|(key, _)| key.name == best.name);
        if !has_best && !is_taken && theirs.is_best_in(entry, records) {
            writes.push((best, Value::Save(theirs.clone())));
        }
        let last = Key::last_replay(entry);
        let is_later = |ours: &Save| match ours.notes.is_mirror && theirs.notes.is_mirror {
            true => ours != theirs,
            false => theirs.notes.touched > ours.notes.touched,
        };
        if kind == Kind::LastReplay && self.store.save(&last).is_none_or(|ours| is_later(&ours)) {
            writes.push((last, Value::Save(theirs.clone())));
        }
    }

    pub(super) fn merge_overtaken(&mut self) {
        let (overtaken, waiting): (Vec<Held>, _) =
            std::mem::take(&mut self.store.held).into_iter().partition(|held| self.store.is_overtaken(held));
        self.store.held = waiting;
        for Held { key, value, .. } in overtaken {
            let stored = self.store.text(&key.name);
            // Another tab has discarded the game, or has named the device first.
            if (key.kind == Kind::Game && stored.is_none()) || key.kind == Kind::Local {
                continue;
            }
            for (key, value) in self.merged(&[Incoming { key, value, is_sound: true }]) {
                self.store.write(&key, value);
            }
        }
    }
}

fn merged_choices(kind: Kind, ours: &Options, theirs: &Options) -> Options {
    if kind == Kind::Friends {
        return friends::merged(ours, theirs);
    }
    let mut merged = ours.clone();
    for (name, value) in theirs.iter() {
        if !kind.only_rises() || theirs.number(name) > ours.number(name) {
            merged.set(name, value);
        }
    }
    merged
}

/// Says whether one of `games` now has all of `theirs`. The further of two copies wins, and two that
/// have parted ways both stay.
fn join(games: &mut [Save], theirs: &Save, is_sound: bool) -> bool {
    // A page of version 1 has played on, with an undo perhaps, in a game that only it has played.
    let is_update = |ours: &Save| {
        ours.id == theirs.id
            && ours.notes.is_mirror
            && theirs.notes.is_mirror
            && theirs.tally.ms >= ours.tally.ms
    };
    let is_behind = |ours: &Save| {
        let is_its_past = ours.notes.attempt == theirs.notes.attempt || ours.tally.ms <= theirs.tally.ms;
        is_its_past && theirs.goes_on_from(ours) && ours.tally.undos <= theirs.tally.undos && !ours.over
    };
    let is_covered = games.iter().any(|ours| ours.goes_on_from(theirs));
    let replaced =
        games.iter().position(is_update).or(games.iter().position(|ours| !is_covered && is_behind(ours)));
    let replaced = replaced.filter(|_| is_sound);
    if let Some(ours) = replaced.map(|place| &mut games[place]) {
        let earlier = std::mem::replace(ours, theirs.clone());
        ours.share_help_of(&earlier);
        ours.notes.attempt = earlier.notes.attempt;
        ours.notes.revision = earlier.notes.revision.max(theirs.notes.revision).saturating_add(1);
        // It stays where the player has put it, unless they have taken it up again elsewhere.
        ours.notes.place =
            if earlier.notes.place == Place::Front { Place::Front } else { theirs.notes.place };
    }
    is_covered || replaced.is_some()
}

/// Help taken on a deal holds for every copy of it that is still going on.
fn share_help(games: &mut [Save], items: &[&Incoming]) {
    let incoming =
        items.iter().filter_map(|item| if let Value::Save(save) = &item.value { Some(save) } else { None });
    let helped: Vec<Save> = games.iter().chain(incoming).filter(|save| save.is_assisted()).cloned().collect();
    for ours in games.iter_mut().filter(|ours| !ours.over) {
        for other in &helped {
            if !ours.is_run() && (ours.seed, &ours.deal) == (other.seed, &other.deal) {
                ours.share_help_of(other);
            }
        }
    }
}

/// Version 1 could write over a best in its records and still hold the run that set it.
fn restore_best(records: &mut Records, entry: &Entry, best: &Save) {
    let (mut outcome, ranking) = (best.outcome(entry), best.ranking(entry));
    // It kept only wins as best times. A count is not known without the rules.
    if ranking == Ranking::FastestWin && best.over {
        outcome.status = Status::Won;
    }
    if let Some(value) = outcome.value(ranking).filter(|&value| value > 0 && best.tally.hints == 0) {
        records.restore_best(&outcome, value, !ranking.is_by_score());
    }
}

fn has_since_ended(save: &Save, records: &Records) -> bool {
    let result = records.result(save.id).filter(|_| !save.notes.has_ended);
    result.is_some_and(|played| played.has_ended() && played.ms > save.tally.ms)
}

/// `theirs` under a number of its own, and behind the game in progress that its address opens here.
fn beside(theirs: &Save, games: &[Save], is_slot_taken: bool) -> Save {
    let mut save = theirs.clone();
    while games.iter().any(|other| other.notes.attempt == save.notes.attempt) {
        save.notes.attempt = fingerprint(&format!("{} {}", save.notes.attempt, save.moves));
    }
    if is_slot_taken && save.notes.place == Place::Front {
        save.notes.place = Place::Behind;
    }
    save
}
