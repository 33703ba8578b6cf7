//! What the page says of the game in text: its figures, and the field in words.

use leptos::prelude::*;

use super::super::measures::{keys_per_piece, pieces_per_second};
use super::super::piece::{Piece, Shape};
use super::super::position::Practice;
use super::super::round::{Kind, Round};
use super::super::rules::{Mode, Tetris, ULTRA_TICKS};
use super::super::well::WIDTH;
use super::super::words::whereabouts;
use super::versus;
use crate::components::cabinet::{Best, Figure, Score};
use crate::drivers::{put, use_session};
use crate::play::{TICKS_PER_SECOND, clock_text, hundredths};

#[derive(Clone, Copy, Default)]
pub struct Readout {
    pub lines: RwSignal<String>,
    pub time: RwSignal<String>,
    pub level: RwSignal<String>,
    /// Those placed, or in a drill those still to place.
    pub pieces: RwSignal<String>,
    pieces_a_second: RwSignal<String>,
    keys_a_piece: RwSignal<String>,
    faults: RwSignal<String>,
    /// The pieces and seconds at which the rates were written. They would otherwise flicker with every move.
    rated_at: StoredValue<Option<(u32, u32)>>,
    /// In Dig.
    pub rows_left: RwSignal<String>,
    /// In Versus.
    pub sent: RwSignal<String>,
    pub received: RwSignal<String>,
    attack_a_minute: RwSignal<String>,
    /// In a drill.
    pub keys: RwSignal<String>,
    /// In Zen.
    pub can_undo: RwSignal<bool>,
    /// The field in words.
    pub description: RwSignal<String>,
}

/// All that a readout's text changes with, so that a frame in which none of it changes writes nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Gist {
    piece: Piece,
    held: Option<Shape>,
    pieces: u32,
    seconds: u32,
}

impl Gist {
    pub fn of(game: &Tetris) -> Gist {
        let seconds = match game.mode {
            Mode::Ultra => ULTRA_TICKS.saturating_sub(game.figures.ticks).div_ceil(TICKS_PER_SECOND),
            _ => game.figures.ticks / TICKS_PER_SECOND,
        };
        Gist { piece: game.piece(), held: game.held, pieces: game.figures.pieces, seconds }
    }
}

/// The figures that the mode is played for, and under them, smaller, those that a player trains by.
#[component]
pub fn ModeFigures(readout: Readout) -> impl IntoView {
    let session = use_session();
    let mode = Memo::new(move |_| session.setup().options.get("mode").to_owned());
    let score = || view! { <Score /> }.into_any();
    let best = || view! { <Best /> }.into_any();
    let figure = |label, value: RwSignal<String>| view! { <Figure label value /> }.into_any();
    let minor = |label: &'static str, value: RwSignal<String>| {
        view! { <div class="minor"><dt>{label}</dt><dd translate="no">{move || value.get()}</dd></div> }
            .into_any()
    };
    move || {
        let (lines, time) = (figure("Lines", readout.lines), figure("Time", readout.time));
        let mut figures = match mode.read().as_str() {
            "marathon" => vec![score(), lines, figure("Level", readout.level), best()],
            "versus" => vec![figure("Sent", readout.sent), figure("Taken", readout.received), time, best()],
            "dig" => {
                vec![figure("To dig", readout.rows_left), figure("Pieces", readout.pieces), time, best()]
            }
            "zen" => vec![score(), lines],
            _ => vec![score(), lines, time, best()],
        };
        figures.push(minor("pieces/sec", readout.pieces_a_second));
        figures.push(match mode.read().as_str() {
            "versus" => minor("attack/min", readout.attack_a_minute),
            _ => minor("keys/piece", readout.keys_a_piece),
        });
        figures.push(minor("keys wasted", readout.faults));
        figures
    }
}

impl Readout {
    pub fn describe(self, round: &Round) {
        let game = &round.field;
        if let Some(practice) = &game.practice {
            return self.describe_drill(game, practice);
        }
        let Gist { piece, pieces, seconds, .. } = Gist::of(game);
        let (x, y) =
            piece.cells().into_iter().fold((99, 99), |least, (x, y)| (x.min(least.0), y.min(least.1)));
        let (letter, hole) = (piece.shape.letter(), hole_in_words(game));
        let rival = round.versus().map_or_else(String::new, versus::in_words);
        let description =
            format!("{letter} in column {}, row {}.{}{hole}{rival}", x + 1, y + 1, queue_in_words(game));
        let lines = game.figures.lines;
        put(self.lines, game.goal().map_or_else(|| lines.to_string(), |goal| format!("{lines}/{goal}")));
        put(self.time, clock_text(seconds * 1000));
        put(self.pieces, pieces.to_string());
        put(self.level, game.level().to_string());
        put(self.description, description);
        if self.rated_at.write_value().replace((pieces, seconds)) != Some((pieces, seconds)) {
            self.describe_rates(round);
        }
        match &round.kind {
            Kind::Dig(dig) => _ = put(self.rows_left, dig.rows_left(game).to_string()),
            Kind::Versus(versus) => {
                put(self.sent, versus.player.total.sent.to_string());
                put(self.received, versus.player.total.risen.to_string());
            }
            Kind::Zen(zen) => _ = put(self.can_undo, zen.can_undo()),
            _ => {}
        }
    }

    fn describe_rates(self, round: &Round) {
        let game = &round.field;
        put(self.pieces_a_second, hundredths(pieces_per_second(game).unwrap_or(0)));
        put(self.keys_a_piece, hundredths(keys_per_piece(game).unwrap_or(0)));
        put(self.faults, game.technique.faults.to_string());
        if let Some(versus) = round.versus() {
            put(
                self.attack_a_minute,
                (versus.player.total.attack_per_minute(versus.ticks()) / 100).to_string(),
            );
        }
    }

    fn describe_drill(self, game: &Tetris, practice: &Practice) {
        let heights: String = (0..WIDTH).map(|x| format!(" {}", game.well.height(x))).collect();
        let holes = game.well.holes().into_iter();
        let holes: String =
            holes.map(|(x, y)| format!(" Covered: column {}, row {}.", x + 1, y + 1)).collect();
        let (piece, queue) = (piece_in_words(game), queue_in_words(game));
        put(self.description, format!("{piece}{queue} Column heights:{heights}.{holes}"));
        put(self.lines, game.figures.lines.to_string());
        put(self.keys, game.technique.presses.count().to_string());
        put(self.pieces, practice.pieces_left.to_string());
    }
}

pub fn piece_in_words(game: &Tetris) -> String {
    let piece = game.piece();
    let landed = if game.well.landing(piece) == piece { ", landed" } else { "" };
    format!("{} {}{landed}.", piece.shape.letter(), whereabouts(piece))
}

fn queue_in_words(game: &Tetris) -> String {
    let next: String = game.bag.previews().iter().flat_map(|shape| [' ', shape.letter()]).collect();
    let next = if next.is_empty() { next } else { format!(" Next:{next}.") };
    next + &game.held.map_or_else(String::new, |shape| format!(" Hold: {}.", shape.letter()))
}

/// The hole in the top row of garbage.
fn hole_in_words(game: &Tetris) -> String {
    let row = game.well.garbage();
    let hole = game.well.rows()[..row].last().and_then(|blocks| blocks.iter().position(Option::is_none));
    hole.map_or_else(String::new, |x| format!(" Hole in column {}, row {row}.", x + 1))
}
