//! What is heard of the game: sounds, and words for a screen reader.

use crate::browser::audio::{self, Tone, scale};
use crate::browser::{notices, theme};
use crate::games::minesweeper::rules::{Event, Minesweeper};
use crate::play::text::counted;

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
                    ref cells => format!("Opened {}.", counted(cells.len(), "cell", "cells")),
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
