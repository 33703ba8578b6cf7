//! What is said of a game that has ended.

use crate::components::share::Summary;
use crate::games::gomoku::rules::Gomoku;
use crate::play::{Game, Status};

pub fn summary(game: &Gomoku) -> Summary {
    let title = match (game.winner(), game.computer) {
        (None, _) => "A draw".to_owned(),
        (Some(winner), None) => format!("{} wins", winner.name()),
        _ if game.status() == Status::Won => "You win".to_owned(),
        _ => "The computer wins".to_owned(),
    };
    let line = match game.fives().first() {
        Some((from, to)) => format!("The line runs from {} to {}.", from.name(), to.name()),
        None => "The board is full.".to_owned(),
    };
    let mut facts = vec![("Moves", game.stones().len().to_string())];
    if let Some(computer) = game.computer {
        facts.extend([
            ("Your stones", game.count().to_string()),
            ("Played as", computer.stone.other().name().to_owned()),
        ]);
    }
    Summary { title, line, facts, delay_ms: 800, ..Summary::default() }
}
