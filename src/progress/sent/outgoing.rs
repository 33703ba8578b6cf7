//! Which run goes with the result that a player shares.

use super::run::MOST_TICKS;
use super::{Carried, Fault, Sent, SentRun};
use crate::play::challenge::Challenge;
use crate::play::{Entry, Replay, Setup, Status, TICKS_PER_SECOND};
use crate::progress::key::Key;
use crate::progress::records::DailyResult;
use crate::progress::{Progress, Referee, Save, Tally};

/// From a run's rules, inputs and ticks, inputs that pack tighter and play the same game. A game whose runs are too
/// fine-grained for a link puts one in its page's context.
#[derive(Clone, Copy)]
pub struct Smoother(pub fn(&Setup, u32, &str, u32) -> Option<String>);

impl Sent {
    /// As `link`, but a run that is too long for one is smoothed, for its file too, and tried again.
    pub fn fit(&mut self, address: &str, setup: &Setup, smoother: Option<Smoother>) -> (String, Carried) {
        let (link, carried) = self.link(address);
        if let Some(Smoother(smooth)) = smoother
            && carried != Carried::Run
            && let Ok(run) = &mut self.run
            && run.ticks <= MOST_TICKS
            && let Some(moves) = smooth(setup, run.rules, &run.moves, run.ticks)
        {
            run.moves = moves;
            return self.link(address);
        }
        (link, carried)
    }
}

impl Progress {
    /// A daily is shared as it stands, so its run is the one that gave that result, if it is still stored.
    pub fn outgoing(&mut self, entry: &'static Entry, save: &Save, name: &str, referee: Referee) -> Sent {
        let standing = save.daily().and_then(|day| self.records(entry).finished_daily(day));
        let run = match standing.filter(|daily| !save.gave(daily)) {
            Some(daily) => self.run_of_daily(entry, save, &daily, referee),
            None => Some(SentRun::of(save)),
        };
        Sent { sender: self.sender(entry, &save.setup(entry), name), run: run.ok_or(Fault::Absent) }
    }

    fn run_of_daily(
        &mut self,
        entry: &'static Entry,
        in_hand: &Save,
        daily: &DailyResult,
        referee: Referee,
    ) -> Option<SentRun> {
        let mut tries = vec![in_hand.clone()];
        for head in self.games_in(entry, &in_hand.slot(entry)) {
            tries.extend(self.store.save(&Key::game(entry, head.attempt())));
        }
        tries.extend(self.replay(entry, &Replay::Best(in_hand.options.clone())));
        tries.retain(|save| save.origin == in_hand.origin);
        let whole = tries.iter().find(|save| save.gave(daily)).map(SentRun::of);
        whole.or_else(|| tries.iter().find_map(|save| as_far_as_its_win(entry, save, daily, referee)))
    }
}

/// A game that has gone on from the win that gave its daily's result, cut back to that win.
fn as_far_as_its_win(entry: &Entry, save: &Save, daily: &DailyResult, referee: Referee) -> Option<SentRun> {
    if (save.notes.status, daily.status) != (Status::Won, Status::Won) {
        return None;
    }
    let (setup, mut run) = (save.setup(entry), SentRun::of(save));
    run.tally = Tally { ms: daily.ms, ..if daily.assisted { run.tally } else { Tally::default() } };
    if save.is_run() {
        run.ticks = (u64::from(daily.ms) * u64::from(TICKS_PER_SECOND)).div_ceil(1000) as u32;
    } else {
        let ends: Vec<usize> = save.moves.match_indices(' ').map(|(end, _)| end).collect();
        let is_before_the_win = |&end: &usize| {
            let start = Save { moves: save.moves[..end].to_owned(), ..save.clone() };
            referee(entry, &start).is_ok_and(|position| !position.has_won)
        };
        run.moves.truncate(*ends.get(ends.partition_point(is_before_the_win))?);
    }
    let claim = Challenge::of(&daily.outcome(), save.ranking(entry))?;
    run.check(entry, &setup, &save.deal, referee, claim).ok().map(|won| SentRun::of(&won))
}
