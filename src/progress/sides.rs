//! What two games side by side are compared by, beyond their own rules' figures.

use super::Save;
use crate::play::measure::Best;
use crate::play::portrait::Figure;
use crate::play::{Entry, Ranking, Status, clock_text};

/// The time, unless it is both games' result already, and whatever help either took.
pub fn shared_figures(entry: &Entry, games: [&Save; 2]) -> Vec<[Figure; 2]> {
    let is_timed_win = |game: &&Save| {
        game.ranking(entry) == Ranking::FastestWin && game.outcome(entry).status == Status::Won
    };
    let mut rows = Vec::new();
    if !games.iter().all(is_timed_win) {
        rows.push(games.map(|game| {
            Figure::counted("Time", game.tally.ms / 1000, Best::Lowest).shown_as(clock_text(game.tally.ms))
        }));
    }
    for (label, counts) in
        [("Undos", games.map(|it| it.tally.undos)), ("Hints", games.map(|it| it.tally.hints))]
    {
        rows.extend(
            (counts != [0, 0]).then(|| counts.map(|count| Figure::counted(label, count, Best::Lowest))),
        );
    }
    rows
}
