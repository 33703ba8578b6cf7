//! Results that friends have sent, kept beside their deals. They never enter the records.
//!
//! Every result is a line of its own, so two copies merge by union. Which of a friend's is the best is
//! worked out on reading.

use std::cmp::Ordering;

use super::key::Key;
use super::sent::{Sender, SentRun, clean_name};
use super::store::Value;
use super::{Moment, Progress, ranking_of};
use crate::play::challenge::Challenge;
use crate::play::{Entry, Options, Ranking, Setup};

/// For each game. It is also the most that choices can hold.
const MOST_LINES: usize = 200;
/// For each game, in characters, beside its latest run.
const ROOM_FOR_RUNS: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub sender: Sender,
    pub result: Challenge,
    /// Whether its moves were played through the rules, and gave it.
    pub is_checked: bool,
    /// When it was last opened, in ms since 1970.
    pub at_ms: u64,
    /// Empty if there is no run, or no room for it.
    packed: String,
}

impl Received {
    /// A result on its sender's word.
    pub fn new(sender: Sender, result: Challenge) -> Received {
        Received { sender, result, is_checked: false, at_ms: 0, packed: String::new() }
    }

    pub fn checked(sender: Sender, result: Challenge, run: &SentRun) -> Received {
        Received { is_checked: true, packed: run.pack().unwrap_or_default(), ..Received::new(sender, result) }
    }

    pub fn has_run(&self) -> bool {
        !self.packed.is_empty()
    }

    /// It comes from storage, so it has to be checked again.
    pub fn run(&self) -> Option<SentRun> {
        SentRun::unpack(&self.packed).ok()
    }

    /// What followed the `#` of its link.
    pub fn fragment(&self) -> String {
        self.sender.write_with(&self.packed)
    }
}

struct Line {
    /// The query that deals it.
    deal: String,
    received: Received,
}

impl Line {
    /// From `<deal> <result> <mark> <name>` and `<ms> <checked or claimed> <run>`.
    fn read((name, value): (&str, &str)) -> Option<Line> {
        let (mut name, mut value) = (name.splitn(4, ' '), value.split(' '));
        let (deal, result) = (name.next()?.to_owned(), Challenge::read(name.next()?)?);
        let sender =
            Sender { mark: name.next()?.parse().ok()?, name: clean_name(name.next().unwrap_or_default()) };
        let (at_ms, is_checked) = (value.next()?.parse().ok()?, value.next()? == "checked");
        let packed = value.next().unwrap_or_default().to_owned();
        Some(Line { deal, received: Received { sender, result, is_checked, at_ms, packed } })
    }

    fn write(&self, lines: &mut Options) {
        let Received { sender: Sender { name, mark }, result, is_checked, at_ms, packed } = &self.received;
        let standing = if *is_checked { "checked" } else { "claimed" };
        let name = format!("{} {} {mark} {name}", self.deal, result.write());
        lines.set(name.trim_end(), format!("{at_ms} {standing} {packed}").trim_end());
    }

    fn is_same_as(&self, other: &Line) -> bool {
        (&self.deal, self.received.result) == (&other.deal, other.received.result)
            && self.received.sender.is_same_as(&other.received.sender)
    }
}

fn lines_of(stored: &Options) -> impl Iterator<Item = Line> {
    stored.iter().filter_map(Line::read)
}

/// The latest first, each once, and within the bounds.
fn written(all: &mut dyn Iterator<Item = Line>, keeps_runs: bool) -> Options {
    let mut lines: Vec<Line> = Vec::new();
    for mut line in all {
        if let Some(twin) = lines.iter().position(|other| other.is_same_as(&line)) {
            let (earlier, later) = (lines.remove(twin).received, &mut line.received);
            later.is_checked |= earlier.is_checked;
            if earlier.has_run() && (!later.has_run() || earlier.at_ms >= later.at_ms) {
                later.packed = earlier.packed;
            }
            if earlier.at_ms >= later.at_ms {
                (later.at_ms, later.sender) = (earlier.at_ms, earlier.sender);
            }
        }
        let order =
            |line: &Line| (line.received.at_ms, line.received.result.value, line.received.sender.mark);
        let is_ahead = |other: &Line| (order(other), &other.deal) >= (order(&line), &line.deal);
        lines.insert(lines.partition_point(is_ahead), line);
    }
    let (mut stored, mut room) = (Options::default(), None);
    for mut line in lines.into_iter().take(MOST_LINES) {
        let length = line.received.packed.len();
        match room.map_or(Some(ROOM_FOR_RUNS), |room: usize| room.checked_sub(length)) {
            Some(left) if keeps_runs && length > 0 => room = Some(left),
            _ => line.received.packed.clear(),
        }
        line.write(&mut stored);
    }
    stored
}

pub(super) fn merged(ours: &Options, theirs: &Options) -> Options {
    written(&mut lines_of(ours).chain(lines_of(theirs)), true)
}

impl Progress {
    /// Says whether it is kept: not if it is the player's own, if the game is not ranked, or if there is no room.
    pub fn receive(
        &mut self,
        entry: &'static Entry,
        setup: &Setup,
        mut received: Received,
        now: Moment,
    ) -> bool {
        if ranking_of(entry, setup) == Ranking::Unranked || self.is_own(entry, setup, &received.sender) {
            return false;
        }
        let key = Key::friends(entry);
        let before = self.store.choices(&key);
        // It is the latest even on a clock that has been set back.
        let after_the_rest = lines_of(&before).next().map_or(0, |line| line.received.at_ms.saturating_add(1));
        received.at_ms = now.epoch_ms.max(after_the_rest);
        received.sender.name = clean_name(&received.sender.name);
        let with_it = |keeps_runs| {
            let line = Line { deal: setup.query(entry), received: received.clone() };
            Value::Choices(written(&mut lines_of(&before).chain([line]), keeps_runs))
        };
        // Where storage is blocked, it is held for as long as the page lasts.
        self.store.write(&key, with_it(true))
            || self.store.holds(&key)
            || self.store.try_write(&key, &with_it(false))
    }

    /// Each friend's best on this deal, the best first.
    pub fn received(&mut self, entry: &'static Entry, setup: &Setup) -> Vec<Received> {
        let scale = entry.scale(ranking_of(entry, setup));
        let mut ranked: Vec<Received> = Vec::new();
        for received in self.all_received(entry, setup) {
            let is_ahead = |other: &Received| {
                let order = other.result.order(&received.result, scale);
                order.then(other.is_checked.cmp(&received.is_checked)) != Ordering::Less
            };
            let place = ranked.partition_point(is_ahead);
            let is_theirs = |other: &Received| other.sender.is_same_as(&received.sender);
            if !ranked[..place].iter().any(is_theirs) {
                ranked.retain(|other| !is_theirs(other));
                ranked.insert(place, received);
            }
        }
        ranked
    }

    /// The one that was opened last on this deal, but not a day's link in place of a run that may be raced just now.
    pub fn last_received(&mut self, entry: &'static Entry, setup: &Setup) -> Option<Received> {
        self.all_received(entry, setup).into_iter().min_by_key(|received| !received.has_run())
    }

    /// Removes a friend's results from every game.
    pub fn forget_friend(&mut self, friend: &Sender) {
        for key in self.store.games.iter().map(Key::friends) {
            let before = self.store.choices(&key);
            let is_theirs = |line: &Line| line.received.sender.is_same_as(friend);
            if lines_of(&before).any(|line| is_theirs(&line)) {
                let rest = written(&mut lines_of(&before).filter(|line| !is_theirs(line)), true);
                self.store.write(&key, Value::Choices(rest));
            }
        }
    }

    fn all_received(&mut self, entry: &'static Entry, setup: &Setup) -> Vec<Received> {
        let (stored, deal) = (self.store.choices(&Key::friends(entry)), setup.query(entry));
        lines_of(&stored).filter(|line| line.deal == deal).map(|line| line.received).collect()
    }
}
