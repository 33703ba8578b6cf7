//! What is heard of the game: sounds, and words for a screen reader.

use crate::browser::audio::{self, Tone, scale};
use crate::browser::notices;
use crate::drivers::{Change, TurnDriver};
use crate::games::wordle::rules::{Event, Row, Wordle};

/// Between one tile's flip and the next, as in `wordle.css`.
const FLIP_STEP_MS: u32 = 120;

pub fn follow(driver: TurnDriver<Wordle>) {
    driver.on_change(|change| match change {
        Change::Played([Event::Judged(row)]) => tell(row),
        Change::Played([Event::Eased]) => notices::notify("Hard mode is off for the rest of this game."),
        _ => {}
    });
}

fn tell(row: &Row) {
    let mut said = Vec::new();
    for (place, (letter, mark)) in (0..).zip(row.tiles()) {
        audio::play(&[Tone::wood(scale([0, 4, 7][mark as usize]), 90).after(170 + place * FLIP_STEP_MS)]);
        said.push(format!("{} {}", char::from(letter), mark.name()));
    }
    notices::announce(&format!("{}: {}.", row.word, said.join(", ")));
}
