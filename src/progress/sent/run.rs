//! A game without its deal, and the check of the result that is claimed for it.

use super::Fault;
use crate::play::challenge::Challenge;
use crate::play::{Entry, Setup, TICKS_PER_SECOND, ms_of_ticks};
use crate::progress::format::fingerprint;
use crate::progress::{Referee, Save, Tally, Unreadable};

/// Checking plays every tick and every move, and the page waits for it.
pub(super) const MOST_TICKS: u32 = 3600 * TICKS_PER_SECOND;
pub(super) const MOST_MOVES: u32 = 50_000;
/// Of the moves' text, in bytes.
pub(super) const LONGEST_MOVES: usize = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentRun {
    pub rules: u32,
    pub moves: String,
    pub ticks: u32,
    pub tally: Tally,
}

impl SentRun {
    pub fn of(save: &Save) -> SentRun {
        SentRun { rules: save.rules, moves: save.moves.clone(), ticks: save.ticks, tally: save.tally }
    }

    /// Plays it on `deal`, which this page has dealt for `setup`, and gives the game if it ends as claimed.
    pub fn check(
        &self,
        entry: &Entry,
        setup: &Setup,
        deal: &str,
        referee: Referee,
        claim: Challenge,
    ) -> Result<Save, Fault> {
        let mut save = self.played(entry, setup, deal, referee)?;
        // Only its sender can know that they had seen the deal before.
        save.notes.knew_deal = claim.assisted && !save.is_assisted();
        let ranking = save.ranking(entry);
        match Challenge::of(&save.outcome(entry), ranking) {
            Some(found) if found != claim => {
                Err(Fault::OtherResult(found.text_in_full(entry.scale(ranking))))
            }
            Some(_) => Ok(save),
            None => Err(Fault::OtherResult("a game that is not ranked".to_owned())),
        }
    }

    pub(super) fn played(
        &self,
        entry: &Entry,
        setup: &Setup,
        deal: &str,
        referee: Referee,
    ) -> Result<Save, Fault> {
        let id = fingerprint(&self.moves);
        let SentRun { rules, moves, ticks, tally } = self.clone();
        let mut save =
            Save { rules, deal: deal.to_owned(), moves, ticks, tally, ..Save::of(setup.clone(), id, id) };
        let position = referee(entry, &save).map_err(|why| match why {
            Unreadable::Newer => Fault::Newer,
            Unreadable::Damaged => Fault::DoesNotPlay,
        })?;
        save.learn_from(&position);
        if save.is_run() {
            save.tally.ms = ms_of_ticks(position.ticks);
        }
        (save.moves, save.ticks, save.score) = (position.moves, position.ticks, position.score);
        (save.notes.length, save.notes.begun) = (position.length, true);
        Ok(save)
    }
}
