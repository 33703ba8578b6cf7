//! What a screen reader is told of each move.

use crate::browser::notices::announce;
use crate::drivers::{Change, TurnDriver};
use crate::games::twenty48::rules::{Board, Event, Shift};
use crate::play::Game;

pub fn follow(driver: TurnDriver<Board>) {
    driver.on_change(move |change| {
        if let Change::Played(events) = change {
            announce(&driver.with(|board| commentary(board, events)));
        }
    });
}

fn commentary(board: &Board, events: &[Event]) -> String {
    let merges = |shift: &Shift| -> String {
        shift.absorbed.iter().map(|(_, tile)| format!("Made {}. ", tile.value * 2)).collect()
    };
    let sentence = |event: &Event| match event {
        Event::Slid(direction, shift) => format!("{}. {}", direction.name(), merges(shift)),
        Event::Rose(shift) => format!("Bubbles rose. {}", merges(shift)),
        Event::Spawned(cell, tile) => {
            format!(
                "New {} in row {}, column {}. ",
                tile.value,
                cell / board.size() + 1,
                cell % board.size() + 1
            )
        }
    };
    events.iter().map(sentence).collect::<String>() + &format!("Score {}.", board.score())
}
