//! Tetris's page.

mod blocks;
mod draw;
mod keys;
mod show;
mod touch;

use std::rc::Rc;

use leptos::html::Canvas;
use leptos::prelude::*;

use super::input::{Handling, Input};
use super::rules::{Event, Loss, Mode, Tetris, ULTRA_TICKS};
use crate::browser::{Pen, effect};
use crate::play::{Game, Ranking, TICKS_PER_SECOND, clock_text, hundredths};
use crate::shell::cabinet::{Cabinet, Figure, Frame, Pad, Parts, Scene, Ticker, Verdict};
use crate::shell::notices;
use show::Show;

struct Stage {
    cabinet: Cabinet,
    show: Show,
    lines: RwSignal<String>,
    time: RwSignal<String>,
    /// The field in words.
    description: RwSignal<String>,
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let [lines, time, description] = [(); 3].map(|()| RwSignal::default());
    let stage = Stage { cabinet, show: Show::default(), lines, time, description };
    let ticker = Ticker::new(cabinet, draw::FIELD, stage, verdict);
    keys::follow(ticker);
    touch::follow_gestures(ticker);
    let canvas: NodeRef<Canvas> = ticker.surface.node;
    effect(move || {
        if let Some(canvas) = canvas.get() {
            let _ = canvas.set_attribute("aria-label", &description.read());
        }
    });
    cabinet.show(Parts {
        figures: vec![
            cabinet.score_figure(),
            Figure::new("Lines", move || lines.get()),
            Figure::new("Time", move || time.get()),
            cabinet.best_figure(),
        ],
        board: Some(ticker.surface.view("The well")),
        pad: Some(Pad::Touch(touch::pad(ticker))),
        more_options: Some(Rc::new(move || keys::editor(cabinet))),
        ..Parts::default()
    })
}

/// Sends an input, after the player's handling if the game does not have that yet.
fn send(ticker: Ticker<Tetris>, input: Input) {
    let number = |key: &str| ticker.cabinet.preference(key).parse().unwrap_or(0);
    let handling =
        Handling { delay_ms: number("delay"), repeat_ms: number("repeat"), soft_drop: number("soft-drop") };
    if ticker.with(Tetris::handling) != handling {
        ticker.send(Input::Handle(handling));
    }
    ticker.send(input);
}

impl Stage {
    fn describe(&self, game: &Tetris) {
        let lines = game.figures.lines;
        let lines = game.goal().map_or_else(|| lines.to_string(), |goal| format!("{lines}/{goal}"));
        let seconds = match game.mode {
            Mode::Ultra => ULTRA_TICKS.saturating_sub(game.figures.ticks).div_ceil(TICKS_PER_SECOND),
            _ => game.figures.ticks / TICKS_PER_SECOND,
        };
        let piece = game.piece();
        let (x, y) =
            piece.cells().into_iter().fold((99, 99), |least, (x, y)| (x.min(least.0), y.min(least.1)));
        let next: String = game.bag.previews().iter().flat_map(|shape| [' ', shape.letter()]).collect();
        let held = game.held.map_or_else(String::new, |shape| format!(" Hold: {}.", shape.letter()));
        let description =
            format!("{} in column {}, row {}. Next:{next}.{held}", piece.shape.letter(), x + 1, y + 1);
        for (signal, text) in
            [(self.lines, lines), (self.time, clock_text(seconds * 1000)), (self.description, description)]
        {
            if *signal.read_untracked() != text {
                signal.set(text);
            }
        }
    }
}

impl Scene<Tetris> for Stage {
    fn reset(&mut self, game: &Tetris) {
        self.show = Show::default();
        self.describe(game);
    }

    fn react(&mut self, game: &Tetris, event: &Event) {
        if let Some(words) = self.show.react(event, game) {
            notices::announce(&words);
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Tetris>) -> bool {
        self.describe(frame.game);
        self.show.advance(frame.seconds);
        draw::draw(pen, frame.game, &self.show, untrack(|| self.cabinet.preference("ghost") == "on"));
        self.show.is_busy()
    }
}

fn verdict(game: &Tetris) -> Verdict {
    let figures = game.figures;
    let (title, line) = match (game.loss, game.mode) {
        (Some(Loss::BlockOut), _) => ("Topped out", "The next piece had no room."),
        (Some(Loss::LockOut), _) => ("Topped out", "A piece locked above the field."),
        (None, Mode::Marathon) => ("Marathon won", ""),
        (None, Mode::Sprint) => ("Sprint done", ""),
        (None, Mode::Ultra) => ("Time’s up", ""),
    };
    let ms = (u64::from(figures.ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32;
    let facts = vec![
        match game.mode {
            Mode::Sprint => ("Time", Ranking::FastestWin.text(ms)),
            _ => ("Score", game.score().to_string()),
        },
        ("Lines", figures.lines.to_string()),
        ("Pieces per second", hundredths(figures.pieces_per_second())),
    ];
    let feats =
        [(figures.tetrises, "Tetrises"), (figures.spins, "T-spins"), (figures.longest_combo, "Best combo")];
    let mut line = line.to_owned();
    for (count, name) in feats.into_iter().filter(|&(count, _)| count > 0) {
        line += &format!(" {name}: {count}.");
    }
    Verdict { title: title.to_owned(), line, facts, delay_ms: 400, ..Verdict::default() }
}
