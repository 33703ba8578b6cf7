//! Keys, the mouse and fingers, as inputs.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::super::WIDTH;
use super::super::input::Input;
use super::super::paddle::Side;
use super::super::rules::BrickBreaker;
use crate::browser::{Key, is_within, listen};
use crate::play::{Direction, Status};
use crate::shell::cabinet::Ticker;

/// An input reaches the rules within this many ticks, at 30 frames a second or more.
const LATCH_TICKS: u32 = 5;

/// The last x that a pointer sent, and the tick at which the game then stood.
#[derive(Default)]
pub struct Aim(Cell<Option<(u16, u32)>>);

impl Aim {
    pub fn forget(&self) {
        self.0.set(None);
    }

    /// Where the paddle is about to be. Drawing it there keeps it under the pointer, not a frame behind.
    pub fn ahead_of(&self, game: &BrickBreaker) -> Option<f64> {
        let (x, _) = self.0.get().filter(|(_, sent)| game.ticks < sent + LATCH_TICKS)?;
        Some(f64::from(x).max(game.paddle.half_width).min(WIDTH - game.paddle.half_width))
    }

    fn follow(&self, ticker: Ticker<BrickBreaker>, event: &PointerEvent) {
        let x = ticker.surface.locate(event).0.clamp(0.0, WIDTH).round() as u16;
        let is_running = ticker.cabinet.is_live() && ticker.cabinet.status() == Some(Status::Playing);
        if is_running && self.0.get().is_none_or(|(last, _)| last != x) {
            self.0.set(Some((x, ticker.with(|game| game.ticks))));
            ticker.send(Input::Aim(x));
        }
    }
}

pub fn connect(ticker: Ticker<BrickBreaker>, aim: Rc<Aim>) {
    connect_keys(ticker, Rc::clone(&aim));
    connect_pointers(ticker, aim);
}

/// Only a launch that can do something is stored.
fn launch(ticker: Ticker<BrickBreaker>) {
    if ticker.with(|game| game.balls.iter().any(|ball| ball.hold.is_some())) {
        ticker.send(Input::Launch);
    }
}

fn connect_keys(ticker: Ticker<BrickBreaker>, aim: Rc<Aim>) {
    let side = |key: &Key| match key.direction()? {
        Direction::Left => Some(Side::Left),
        Direction::Right => Some(Side::Right),
        Direction::Up | Direction::Down => None,
    };
    ticker.cabinet.on_key(move |key| {
        if let Some(side) = side(key) {
            // A repeat only matters for a key that was already down when the game started or resumed.
            if !key.repeat || ticker.with(|game| game.paddle.held.is_empty()) {
                aim.forget();
                ticker.send(Input::Press(side));
            }
            return true;
        }
        let launches = key.is_space_or_enter() || key.direction() == Some(Direction::Up);
        if launches && !key.repeat {
            ticker.begin();
            launch(ticker);
        }
        launches
    });
    ticker
        .cabinet
        .on_key_up(move |key| side(key).into_iter().for_each(|side| ticker.send(Input::Release(side))));
}

/// A mouse steers from anywhere and launches as its button goes down. The first finger down steers and
/// launches as it lifts, so that there is time to aim; any other finger launches at once.
fn connect_pointers(ticker: Ticker<BrickBreaker>, aim: Rc<Aim>) {
    let finger: Rc<Cell<Option<i32>>> = Rc::default();
    // A start by key or mouse serves the ball too. A finger that starts the game is still aiming.
    let aiming = Rc::clone(&finger);
    ticker.on_start(move || {
        if aiming.get().is_none() {
            launch(ticker);
        }
    });
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (aim, finger) = (Rc::clone(&aim), Rc::clone(&finger));
        listen(&window(), name, move |event: PointerEvent| {
            let steers = finger.get() == Some(event.pointer_id());
            match name {
                "pointermove" if steers || event.pointer_type() != "touch" => aim.follow(ticker, &event),
                "pointerdown"
                    if event.button() == 0 && !is_within(&event, "button, a, input, dialog, .result") =>
                {
                    let is_finger = event.pointer_type() == "touch";
                    let takes_over = is_finger && (event.is_primary() || finger.get().is_none());
                    if takes_over {
                        finger.set(Some(event.pointer_id()));
                    }
                    if is_finger || is_within(&event, ".stage") {
                        ticker.begin();
                    }
                    if takes_over || !is_finger {
                        aim.follow(ticker, &event);
                    }
                    if !takes_over {
                        launch(ticker);
                    }
                }
                "pointerup" | "pointercancel" if steers => {
                    finger.set(None);
                    if name == "pointerup" {
                        launch(ticker);
                    }
                }
                _ => {}
            }
        });
    }
}
