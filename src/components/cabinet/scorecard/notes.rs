//! What a turn-based game writes on its scorecard. It holds nothing that the player has not seen.

use std::ops::{Range, RangeInclusive};

use leptos::prelude::*;

use crate::browser::{Timer, effect};
use crate::play::{Game, History, TurnGame};

/// The most moves that the list can show.
const ROWS: usize = 16;
/// So that a move's own frame does not wait for its line.
const WRITE_AFTER_MS: u32 = 50;

/// A game's `view/notes.rs` has one.
pub type Scribe<G> = fn(&History<G>) -> Notes;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// The last moves, oldest first.
    pub lines: Vec<Line>,
    /// The list's title, if not `Moves`.
    pub title: Option<&'static str>,
    pub headway: Option<Headway>,
    /// Under `Ranking::Fewest`: the least that this game can still be won with.
    pub count: u32,
    /// The counts that a win can have, where they are few enough for each to get a bar in place of the bests.
    pub spread: Option<RangeInclusive<u32>>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Line {
    pub number: u32,
    /// A small picture, as HTML.
    pub sign: String,
    pub text: String,
    /// What came of it.
    pub remark: String,
}

/// How much of a puzzle is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Headway {
    pub made: u32,
    pub goal: u32,
    /// As `cells filled`.
    pub unit: &'static str,
    /// Where headway is steady enough to foretell a time: how much of it took no time.
    pub head_start: Option<u32>,
}

/// The places of the moves that show, out of `count`.
pub fn rows_shown(count: usize) -> Range<usize> {
    count.saturating_sub(ROWS)..count
}

type Describe<G> = fn(&<G as Game>::Move, &[<G as Game>::Event], &G) -> Option<Line>;

/// `describe` gets each of the last moves, with its events and the position after it. It numbers them by
/// their place, unless `describe` does.
pub fn last_lines<G: TurnGame>(history: &History<G>, describe: Describe<G>) -> Vec<Line> {
    let rows = rows_shown(history.moves().len());
    let mut game = history.position_after(rows.start);
    let line = |place: usize| {
        let step = &history.moves()[place];
        let events = game.play(step).ok()?;
        let line = describe(step, &events, &game)?;
        Some(if line.number == 0 { Line { number: place as u32 + 1, ..line } } else { line })
    };
    rows.filter_map(line).collect()
}

/// The notes, written afresh soon after each change that `track` tells of.
pub(super) fn follow(track: Box<dyn Fn()>, write: Box<dyn Fn() -> Notes>) -> RwSignal<Notes> {
    let (notes, timer, is_due) = (RwSignal::new(write()), Timer::default(), StoredValue::new(false));
    let write = StoredValue::new_local(write);
    effect(move || {
        track();
        if !is_due.get_value() {
            is_due.set_value(true);
            timer.after(WRITE_AFTER_MS, move || {
                is_due.set_value(false);
                notes.set(untrack(|| write.with_value(|write| write())));
            });
        }
    });
    notes
}
