//! What the result card says.

use super::super::round::{Kind, Round};
use super::super::rules::{Loss, Mode};
use super::versus;
use crate::components::share::Summary;
use crate::play::{Game, Ranking, clock_text};

pub fn summary(round: &Round) -> Summary {
    let (game, figures) = (&round.field, round.field.figures);
    let (title, line) = match (game.loss, &round.kind, game.mode) {
        (_, Kind::Versus(_), _) => ("", ""),
        (Some(Loss::BlockOut), ..) => ("Topped out", "The next piece had no room."),
        (Some(Loss::LockOut), ..) => ("Topped out", "A piece locked above the field."),
        (None, Kind::Classic, Mode::Marathon) => ("Marathon won", ""),
        (None, Kind::Classic, Mode::Sprint) => ("Sprint done", ""),
        (None, Kind::Classic, Mode::Ultra) => ("Time’s up", ""),
        (None, Kind::Dig(_), _) => ("Dug out", ""),
        (None, Kind::Zen(_), _) => ("Zen finished", ""),
    };
    let ms = figures.ms();
    let (time, lines) = (("Time", Ranking::FastestWin.text(ms)), ("Lines", figures.lines.to_string()));
    let score = ("Score", game.score().to_string());
    let mut facts = match (&round.kind, game.mode) {
        (Kind::Dig(dig), _) => {
            let rows = format!("{}/{}", dig.rows - dig.rows_left(game), dig.rows);
            vec![time, ("Rows dug", rows), ("Pieces", figures.pieces.to_string())]
        }
        (Kind::Zen(zen), _) => vec![score, lines, ("Time", clock_text(ms)), ("Undos", zen.undos.to_string())],
        (Kind::Versus(_), _) => vec![time],
        (_, Mode::Sprint) => {
            vec![time, game.goal().map_or(lines, |goal| ("Lines", format!("{}/{goal}", figures.lines)))]
        }
        _ => vec![score, lines],
    };
    // The time of a race that was not finished must not pass for its result.
    if game.loss.is_some() && matches!(facts[..], [("Time", _), _, ..]) {
        facts.swap(0, 1);
    }
    let feats =
        [(figures.tetrises, "Tetrises"), (figures.spins, "T-spins"), (figures.longest_combo, "Best combo")];
    let mut line = line.to_owned();
    for (count, name) in feats.into_iter().filter(|&(count, _)| count > 0) {
        line += &format!(" {name}: {count}.");
    }
    let usual = Summary { title: title.to_owned(), line, facts, delay_ms: 400, ..Summary::default() };
    match round.versus() {
        Some(versus) => versus::summary(versus, game.loss.is_none(), usual),
        None => usual,
    }
}
