//! A stored game, in progress or kept for a replay. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

use super::format::{self, Unreadable, fingerprint};
use super::records::{CUSTOM_MODE, DailyResult};
use crate::play::{Day, Entry, Options, Origin, Outcome, Ranking, Setup, Status};

const VERSION: u32 = 2;

/// What undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub ms: u32,
    pub undos: u32,
    pub hints: u32,
    /// Inputs that changed nothing, in a game that counts them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub wasted: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// Its address opens it.
    #[default]
    Front,
    /// Only Continue leads to it.
    Behind,
    /// `New game` took its place. It can be brought back until that happens to another.
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub(super) version: u32,
    /// The version of the rules that it is played under.
    pub rules: u32,
    /// Names the game in the records. All tries at one game share it.
    pub id: u32,
    #[serde(with = "format::origin")]
    pub origin: Origin,
    pub seed: u32,
    #[serde(with = "format::options")]
    pub options: Options,
    /// Turn by turn: the concrete deal. Empty in real time.
    pub deal: String,
    /// The moves, or in real time the inputs by tick.
    pub moves: String,
    /// In real time: how many ticks have run. 0 turn by turn.
    pub ticks: u32,
    pub tally: Tally,
    pub score: u32,
    /// The number of the `Day` on which the latest sitting began.
    pub day: i32,
    /// When the last move was made, in minutes since 1970.
    pub minute: u32,
    /// Whether nothing is left to play.
    pub over: bool,
    /// Version 1 has none of it.
    #[serde(default)]
    pub(super) notes: Notes,
}

/// What `Progress` knows of a game beside its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// Names this copy of the game in storage.
    pub attempt: u32,
    /// Names this try at the game. Copies that have parted ways, in two tabs or on two devices, share it.
    pub lineage: u32,
    /// Rises with every move, so that a late write of an earlier position can be told from play.
    pub revision: u32,
    /// When it was last in hand, in ms since 1970.
    pub touched: u64,
    pub place: Place,
    /// Whether the player has made a move, if only one that was undone.
    pub begun: bool,
    /// `Won` from a win on. `Ready` where version 1 did not say.
    #[serde(with = "format::status")]
    pub status: Status,
    pub count: u32,
    /// Turn by turn: how many moves there are.
    pub length: u32,
    pub undo_is_free: bool,
    /// Whether the player had help on this deal, or saw its answer, before this try.
    pub knew_deal: bool,
    /// Whether a friend's game was shown at this try's ending. Playing on from there is assisted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub saw_friend: bool,
    /// Whether this try or an earlier one has ended.
    pub has_ended: bool,
    pub earlier_ms: u32,
    /// Whether it gave its daily's result by a win, and has only gone on from there.
    pub won_daily: bool,
    /// Whether it is a copy of version 1's save that has not been played here.
    pub is_mirror: bool,
    /// The clock at each of the last moves, in seconds, if the game keeps it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seconds: Vec<u32>,
    /// The fingerprints of the stretches that come before `moves`, and are stored apart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<u32>,
}

impl Default for Notes {
    fn default() -> Self {
        Notes {
            attempt: 0,
            lineage: 0,
            revision: 0,
            touched: 0,
            place: Place::Front,
            begun: false,
            status: Status::Ready,
            count: 0,
            length: 0,
            undo_is_free: false,
            knew_deal: false,
            saw_friend: false,
            has_ended: false,
            earlier_ms: 0,
            won_daily: false,
            is_mirror: false,
            seconds: Vec::new(),
            parts: Vec::new(),
        }
    }
}

impl Save {
    /// Names this copy of the game. Its replays have the same.
    pub fn attempt(&self) -> u32 {
        self.notes.attempt
    }

    /// A game that has not been dealt yet.
    pub(super) fn of(setup: Setup, id: u32, attempt: u32) -> Save {
        let (Setup { origin, seed, options }, (deal, moves, tally)) = (setup, Default::default());
        let notes = Notes { attempt, lineage: attempt, ..Notes::default() };
        let (version, rules, ticks, score, day, minute, over) = (VERSION, 0, 0, 0, 0, 0, false);
        Save {
            version,
            rules,
            id,
            origin,
            seed,
            options,
            deal,
            moves,
            ticks,
            tally,
            score,
            day,
            minute,
            over,
            notes,
        }
    }

    pub(super) fn decode(text: &str) -> Result<Save, Unreadable> {
        let mut save: Save = format::decode(text, VERSION)?;
        if save.version == 1 {
            save.version = VERSION;
            save.notes = Notes {
                attempt: save.id,
                lineage: save.id,
                touched: u64::from(save.minute) * 60_000,
                begun: !save.moves.is_empty() || save.ticks > 0,
                length: if save.ticks > 0 { 0 } else { save.moves.split_ascii_whitespace().count() as u32 },
                has_ended: save.over,
                ..Notes::default()
            };
        }
        Ok(save)
    }

    pub fn setup(&self, entry: &Entry) -> Setup {
        let dealer = self.options.number(Setup::DEALER).unwrap_or(1);
        Setup { origin: self.origin.clone(), seed: self.seed, options: self.options.completed(entry.options) }
            .dealt_by(dealer)
    }

    pub fn is_begun(&self) -> bool {
        self.notes.begun
    }

    pub fn is_in_progress(&self) -> bool {
        self.notes.begun && !self.over
    }

    pub fn is_assisted(&self) -> bool {
        self.notes.knew_deal || self.tally.hints > 0 || (self.tally.undos > 0 && !self.notes.undo_is_free)
    }

    pub fn seconds(&self) -> &[u32] {
        &self.notes.seconds
    }

    /// Keeps `seconds` in step with a game that now has `length` moves.
    pub(super) fn time_moves(&mut self, length: u32) {
        let Notes { seconds, length: before, .. } = &mut self.notes;
        let kept = (seconds.len() + length as usize).saturating_sub(*before as usize);
        seconds.resize(kept, self.tally.ms / 1000);
    }

    pub fn knew_deal(&self) -> bool {
        self.notes.knew_deal
    }

    pub fn undo_is_free(&self) -> bool {
        self.notes.undo_is_free
    }

    pub fn ranking(&self, entry: &Entry) -> Ranking {
        ranking_of(entry, &self.setup(entry))
    }

    pub fn mode(&self, entry: &Entry) -> String {
        mode_of(entry, &self.setup(entry))
    }

    pub fn outcome(&self, entry: &Entry) -> Outcome {
        Outcome {
            id: self.id,
            mode: self.mode(entry),
            daily: self.daily(),
            day: Day(self.day),
            status: if self.notes.status.is_over() { self.notes.status } else { Status::Playing },
            score: self.score,
            count: self.notes.count,
            ms: self.tally.ms,
            assisted: self.is_assisted(),
        }
    }

    pub(super) fn daily(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub(super) fn is_run(&self) -> bool {
        self.deal.is_empty()
    }

    /// Whether having seen it played out gives the answer away.
    pub(super) fn is_puzzle(&self, entry: &Entry) -> bool {
        !self.is_run() && self.ranking(entry) != Ranking::HighScore
    }

    /// Which address opens it: empty for the player's own games, and otherwise its link's query.
    pub(super) fn slot(&self, entry: &Entry) -> String {
        slot_of(entry, &self.setup(entry))
    }

    /// The same for every way to come by one deal: by its seed, as a daily or as the player's own.
    pub(super) fn deal_fingerprint(&self) -> u32 {
        fingerprint(&format!("{} {}", self.seed, self.deal))
    }

    /// Whether it is the finish that the calendar holds.
    pub(super) fn gave(&self, daily: &DailyResult) -> bool {
        let is_alike = match self.notes.status {
            Status::Ready => self.over,
            status => (status, self.notes.count) == (daily.status, daily.count),
        };
        is_alike && (self.score, self.tally.ms) == (daily.score, daily.ms)
    }

    /// Whether it has every move of `other`, and perhaps more.
    pub(super) fn goes_on_from(&self, other: &Save) -> bool {
        let rest = self.moves.strip_prefix(&other.moves);
        (self.notes.lineage, self.seed, &self.deal) == (other.notes.lineage, other.seed, &other.deal)
            && self.ticks >= other.ticks
            && rest.is_some_and(|rest| other.moves.is_empty() || rest.is_empty() || rest.starts_with(' '))
    }

    /// Help belongs to the deal, whichever copy of the game it was taken in.
    pub(super) fn share_help_of(&mut self, other: &Save) {
        self.tally.hints = self.tally.hints.max(other.tally.hints);
        self.tally.undos = self.tally.undos.max(other.tally.undos);
        self.notes.knew_deal |= other.notes.knew_deal;
        self.notes.saw_friend |= other.notes.saw_friend;
    }
}

/// A deal of the player's own making can be as easy as they like, so it sets no record.
pub fn ranking_of(entry: &Entry, setup: &Setup) -> Ranking {
    match setup.origin {
        Origin::Custom(_) => Ranking::Unranked,
        _ => (entry.ranking)(&setup.options),
    }
}

/// The key of a game's mode in the records.
pub fn mode_of(entry: &Entry, setup: &Setup) -> String {
    match setup.origin {
        Origin::Custom(_) => CUSTOM_MODE.to_owned(),
        _ => entry.mode(&setup.options),
    }
}

pub(super) fn slot_of(entry: &Entry, setup: &Setup) -> String {
    if setup.origin == Origin::Own { String::new() } else { setup.query(entry) }
}
