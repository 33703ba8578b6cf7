//! What is said of a game that has ended.

use crate::components::share::Summary;
use crate::drivers::TurnDriver;
use crate::games::minesweeper::hint::provable;
use crate::games::minesweeper::rules::{Face, Minesweeper};
use crate::play::text::counted;
use crate::play::{Game, Ranking, Status, hundredths};

pub fn summary(driver: TurnDriver<Minesweeper>, game: &Minesweeper) -> Summary {
    let ms = driver.session.tally().ms;
    let (cleared, all) = game.least_clicks();
    let mut facts = vec![
        ("Time", Ranking::FastestWin.text(ms)),
        ("3BV", if cleared == all { all.to_string() } else { format!("{cleared}/{all}") }),
        ("3BV/s", (cleared * 100_000).checked_div(ms).map_or("–".to_owned(), hundredths)),
    ];
    if game.status() == Status::Won {
        facts.push(("Moves", driver.history(|history| history.moves().len()).to_string()));
        return Summary { title: "Cleared".to_owned(), facts, delay_ms: 350, ..Summary::default() };
    }
    Summary {
        title: "Boom".to_owned(),
        line: what_went_wrong(game),
        facts,
        delay_ms: 600,
        ..Summary::default()
    }
}

fn what_went_wrong(game: &Minesweeper) -> String {
    let proved = provable(game);
    let was_certain =
        (0..proved.len()).any(|cell| game.face(cell) == Face::Exploded && proved[cell].is_some());
    let cause = if was_certain { "The numbers showed that mine." } else { "That was a guess." };
    match proved.iter().filter(|&&proved| proved == Some(false)).count() {
        0 => format!("{cause} No cell was found that could be proved safe."),
        safe => format!("{cause} The {} with a tick could be proved safe.", counted(safe, "cell", "cells")),
    }
}
