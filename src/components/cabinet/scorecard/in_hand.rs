//! The game in hand, as the scorecard's parts read it. All of it is reactive.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::notes::{Headway, Notes};
use crate::browser::{clock, store};
use crate::drivers::Session;
use crate::play::{Ranking, clock_text};
use crate::progress::Standing;

#[derive(Clone, Copy)]
pub struct InHand {
    pub session: Session,
    pub standing: Memo<Standing>,
    /// What it is ranked by, so far. `None` before its first move, and once it has ended without a result.
    pub value: Memo<Option<u32>>,
    pub spread: Memo<Option<RangeInclusive<u32>>>,
    notes: Option<RwSignal<Notes>>,
}

impl InHand {
    pub fn new(session: Session, notes: Option<RwSignal<Notes>>) -> InHand {
        // While a deal is being made, the last game's stays up.
        let standing = Memo::new(move |before: Option<&Standing>| {
            standing(session).or_else(|| before.cloned()).unwrap_or_default()
        });
        let value = Memo::new(move |_| match (session.ending(), session.ranking()) {
            (Some(ending), ranking) => ending.finish.outcome.value(ranking),
            _ if !session.is_begun() || session.status().is_none() => None,
            (_, Ranking::HighScore | Ranking::Winnings { .. }) => Some(session.score()),
            (_, Ranking::FastestWin) => Some(session.seconds_played() * 1000),
            (_, Ranking::Fewest(..)) => Some(notes?.read().count),
            (_, Ranking::Unranked) => None,
        });
        InHand { session, standing, value, spread: Memo::new(move |_| notes?.read().spread.clone()), notes }
    }

    pub fn ranking(self) -> Ranking {
        self.session.ranking()
    }

    pub fn has_moves(self) -> bool {
        self.notes.is_some()
    }

    pub fn headway(self) -> Option<Headway> {
        self.notes?.read().headway.filter(|headway| headway.goal > 0)
    }

    /// Whether its result can join the bests. No points at all is nobody's best.
    pub fn can_rank(self) -> bool {
        let is_by_score = self.ranking().is_by_score();
        let is_known_puzzle = self.session.is_another_try() && self.ranking() != Ranking::HighScore;
        let has_result = self.value.get().is_some_and(|value| value > 0 || !is_by_score);
        has_result && !self.session.is_assisted() && !is_known_puzzle
    }

    /// A value as a player reads it, with a time in whole seconds.
    pub fn roughly(self, value: u32) -> String {
        match self.ranking() {
            Ranking::FastestWin => clock_text(value),
            ranking => ranking.text(value),
        }
    }
}

/// The records change with the status, the ending and the first help, and not from move to move.
fn standing(session: Session) -> Option<Standing> {
    let _ = (session.status()?, session.ending(), session.is_assisted());
    let (setup, attempt, today) = (session.setup(), session.attempt()?, clock::today());
    Some(store::read(|progress| progress.standing(session.entry, &setup, attempt, today)))
}
