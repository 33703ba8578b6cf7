//! What the player is told: sounds, announcements, marks on the board and the result.

use super::super::counted;
use super::super::hint::{self, Hint, provable};
use super::super::rules::{Event, Face, Minesweeper};
use super::board::Marks;
use crate::browser::audio::{self, Tone, scale};
use crate::browser::theme;
use crate::play::{Game, Ranking, Status, hundredths};
use crate::shell::cabinet::{Table, Verdict};
use crate::shell::controls::Action;
use crate::shell::{icons, notices};

/// Sounds and announces a move, and gives the rings in which the board should show it.
pub fn tell(game: &Minesweeper, events: &[Event]) -> Vec<Vec<usize>> {
    let mut wave = Vec::new();
    for event in events {
        match event {
            Event::Opened(rings) => {
                for note in 0..rings.len().min(5) as u32 {
                    audio::play(&[Tone::wood(scale(5 + note), 50).after(40 * note).volume(0.6)]);
                }
                notices::announce(&match rings.concat()[..] {
                    [cell] => format!("Opened a {}.", game.number(cell).unwrap_or(0)),
                    ref cells => format!("Opened {}.", counted(cells.len(), "cell")),
                });
                wave.clone_from(rings);
            }
            &Event::Flagged(cell) => {
                audio::play(&[Tone::soft(520.0, 60).glide(780.0)]);
                notices::announce(&format!("Flagged. {} left.", game.unflagged()));
                wave = vec![vec![cell]];
            }
            Event::Unflagged(_) => {
                audio::play(&[Tone::soft(620.0, 60).glide(420.0)]);
                notices::announce(&format!("Flag removed. {} left.", game.unflagged()));
            }
            &Event::Exploded(mine) => {
                audio::play(&[
                    Tone::buzz(160.0, 380).glide(45.0).volume(1.6),
                    Tone::soft(90.0, 300).glide(40.0),
                ]);
                audio::vibrate(80);
                let grid = game.grid();
                wave = vec![Vec::new(); grid.width.max(grid.height)];
                (0..grid.area()).for_each(|cell| wave[grid.distance(cell, mine)].push(cell));
            }
            Event::Cleared => {}
        }
    }
    if theme::reduced_motion() { Vec::new() } else { wave }
}

pub fn hint_marks(hint: &Hint) -> Marks {
    let verdict = match hint.verdict {
        hint::Verdict::Clear => "clear",
        hint::Verdict::Mine => "mine",
        hint::Verdict::Guess => "guess",
    };
    [
        (&hint.witnesses[..], "witness"),
        (&hint.mines, "certain"),
        (&hint.numbers, "number"),
        (&[hint.cell], verdict),
    ]
    .into_iter()
    .flat_map(|(cells, mark)| cells.iter().map(move |&cell| (cell, mark)))
    .collect()
}

/// After a loss, the cells that could have been proved safe.
pub fn loss_marks(game: &Minesweeper) -> Marks {
    let proved = if game.status() == Status::Lost { provable(game) } else { Vec::new() };
    (0..proved.len()).filter(|&cell| proved[cell] == Some(false)).map(|cell| (cell, "provable")).collect()
}

fn what_went_wrong(game: &Minesweeper) -> String {
    let proved = provable(game);
    let was_certain =
        (0..proved.len()).any(|cell| game.face(cell) == Face::Exploded && proved[cell].is_some());
    let cause = if was_certain { "The numbers showed that mine." } else { "That was a guess." };
    match proved.iter().filter(|&&proved| proved == Some(false)).count() {
        0 => format!("{cause} No cell was found that could be proved safe."),
        safe => format!("{cause} The {} with a tick could be proved safe.", counted(safe, "cell")),
    }
}

pub fn verdict(table: Option<Table<Minesweeper>>, game: &Minesweeper) -> Verdict {
    let Some(table) = table else { return Verdict::default() };
    let ms = table.cabinet.tally().ms;
    let (cleared, all) = game.least_clicks();
    let mut facts = vec![
        ("Time", Ranking::FastestWin.text(ms)),
        ("3BV", if cleared == all { all.to_string() } else { format!("{cleared}/{all}") }),
        ("3BV/s", (cleared * 100_000).checked_div(ms).map_or("–".to_owned(), hundredths)),
    ];
    if game.status() == Status::Won {
        facts.push(("Moves", table.history(|history| history.moves().len()).to_string()));
        return Verdict { title: "Cleared".to_owned(), facts, delay_ms: 350, ..Verdict::default() };
    }
    let same_board = Action::new(icons::UNDO, "Same board", move || table.restart());
    Verdict {
        title: "Boom".to_owned(),
        line: what_went_wrong(game),
        facts,
        actions: vec![same_board],
        delay_ms: 600,
        ..Verdict::default()
    }
}
