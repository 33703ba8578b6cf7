//! What the result card says.

use super::super::round::{Kind, Round};
use super::super::rules::{Loss, Mode};
use super::versus;
use crate::components::share::{Summary, Worth};
use crate::play::{Game, Ranking, clock_text};

const CLEARS: [(&str, &str); 3] = [
    ("Tetrises", "Four lines cleared by one piece."),
    ("T-spins", "A T turned into a gap that it could not drop into."),
    ("Best combo", "The longest run of pieces that each cleared a line, after the first."),
];
const EXCHANGES: [(&str, &str); 3] = [
    ("Sent", "The rows that your clears sent to the bot."),
    ("Taken", "The bot’s rows that rose in your field."),
    ("Attack/min", "The rows that your clears were worth a minute, sent or spent on defence."),
];

pub fn summary(round: &Round) -> Summary {
    let (game, figures) = (&round.field, round.field.figures);
    let (title, line) = match (game.loss, &round.kind, game.mode) {
        (_, Kind::Versus(_), _) => ("", ""),
        (Some(Loss::BlockOut), ..) => ("Topped out", "The next piece had no room."),
        (Some(Loss::LockOut), ..) => ("Topped out", "A piece landed above the top."),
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
    let (mut line, mut terms) = (line.to_owned(), Vec::new());
    let counts = [figures.tetrises, figures.spins, figures.longest_combo];
    for (count, (name, meaning)) in counts.into_iter().zip(CLEARS).filter(|&(count, _)| count > 0) {
        line += &format!(" {name}: {count}.");
        terms.push((name, meaning));
    }
    terms.extend(round.versus().map(|_| EXCHANGES).into_iter().flatten());
    let worth = match (&round.kind, game.mode, game.loss) {
        (Kind::Zen(_), ..) => Worth::Pastime,
        (Kind::Classic, Mode::Ultra, None) => Worth::Score,
        _ => Worth::AsStatus,
    };
    let usual =
        Summary { title: title.to_owned(), line, facts, terms, worth, delay_ms: 400, ..Summary::default() };
    match round.versus() {
        Some(versus) => versus::summary(versus, game.loss.is_none(), usual),
        None => usual,
    }
}
