//! Flappy Bird in the cabinet.

mod bird;
mod picture;
mod scenery;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::rules::{Event, FlappyBird, HEIGHT, Input, Medal, WIDTH};
use crate::browser::audio::{Tone, play, scale, vibrate};
use crate::browser::{Pen, is_within, listen};
use crate::play::{Direction, Game, Status};
use crate::shell::cabinet::{Cabinet, Frame, Parts, Scene, Ticker, Verdict};
use picture::Picture;

impl Scene<FlappyBird> for Picture {
    fn reset(&mut self, _: &FlappyBird) {
        *self = Picture::default();
    }

    fn react(&mut self, game: &FlappyBird, event: &Event) {
        self.show(game, *event);
        sound(game, *event);
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, FlappyBird>) -> bool {
        self.paint(pen, frame.game, 1.0 - frame.blend, frame.seconds);
        self.is_busy() || (frame.status == Status::Ready && !pen.colors.reduced_motion)
    }
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let ticker = Ticker::new(cabinet, (WIDTH, HEIGHT), Picture::default(), verdict);
    ticker.on_start(move || ticker.send(Input::Flap));
    let flap = move || match cabinet.status() {
        Some(Status::Ready) => ticker.begin(),
        _ => ticker.send(Input::Flap),
    };
    cabinet.on_key(move |key| {
        let flaps = key.is_space_or_enter() || key.direction() == Some(Direction::Up);
        if flaps && !key.repeat {
            flap();
        }
        flaps
    });
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        // A thumb need not cover the field: on a touch screen, all that is no control flaps.
        let on_stage = is_within(&event, ".stage");
        let counts = on_stage || event.pointer_type() == "touch";
        if event.button() == 0 && counts && !is_within(&event, "button, a, dialog, .result") {
            if on_stage && cabinet.try_carry_on() {
                // Or the cabinet would take the same tap as the start of the next flight.
                event.stop_immediate_propagation();
            } else {
                flap();
            }
        }
    });
    cabinet.show(Parts {
        figures: vec![cabinet.score_figure(), cabinet.best_figure()],
        board: Some(ticker.surface.view("The bird and the pipes")),
        ..Parts::default()
    })
}

fn sound(game: &FlappyBird, event: Event) {
    match event {
        Event::Flapped => play(&[Tone::wood(320.0, 80).glide(560.0).volume(0.6)]),
        Event::Scored => {
            let steps: &[u32] = if game.score().is_multiple_of(10) { &[8, 10, 12, 15] } else { &[10, 13] };
            for (&step, place) in steps.iter().zip(0..) {
                play(&[Tone::soft(scale(step), 130).after(70 * place).volume(0.7)]);
            }
        }
        Event::Crashed => {
            play(&[Tone::buzz(220.0, 200).glide(70.0), Tone::soft(140.0, 120).glide(60.0)]);
            vibrate(50);
        }
        Event::Landed => play(&[Tone::soft(90.0, 110).glide(50.0)]),
    }
}

fn verdict(game: &FlappyBird) -> Verdict {
    let (score, name) = (game.score(), |medal| bird::medal_look(medal).0);
    let next = Medal::ALL.into_iter().find(|medal| medal.score() > score);
    let mut facts = vec![("Score", score.to_string())];
    facts.extend(Medal::earned(score).map(|medal| ("Medal", name(medal).to_owned())));
    Verdict {
        title: Medal::earned(score).map_or("Game over".to_owned(), |medal| format!("{} medal", name(medal))),
        line: next.map_or(String::new(), |next| {
            format!("{} more for {}.", next.score() - score, name(next).to_ascii_lowercase())
        }),
        facts,
        delay_ms: 200,
        ..Verdict::default()
    }
}
