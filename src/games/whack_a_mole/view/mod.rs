//! Whack-a-Mole in the cabinet.

mod garden;
mod picture;
mod visitors;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::rules::{Event, Swing, WhackAMole};
use super::schedule::Visitor;
use crate::browser::audio::{Tone, play, scale, vibrate};
use crate::browser::{Key, Pen, is_within, listen, theme};
use crate::play::Game;
use crate::shell::cabinet::{Cabinet, Figure, Frame, Parts, Scene, Ticker, Verdict};
use picture::Picture;

/// The keys of the holes in reading order, by their places on the keyboard.
const BLOCK: &str = "QWEASDZXC";
const NUMBER_PAD: &str = "789456123";

struct Show {
    picture: Picture,
    has_keyboard: bool,
    seconds_left: RwSignal<u32>,
}

impl Scene<WhackAMole> for Show {
    fn reset(&mut self, _: &WhackAMole) {
        self.picture = Picture::default();
    }

    fn react(&mut self, game: &WhackAMole, event: &Event) {
        self.picture.react(*event);
        sound(game, *event);
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, WhackAMole>) -> bool {
        if self.seconds_left.get_untracked() != frame.game.seconds_left() {
            self.seconds_left.set(frame.game.seconds_left());
        }
        self.picture.draw(
            pen,
            frame.game,
            self.has_keyboard.then_some(BLOCK),
            1.0 - frame.blend,
            frame.seconds,
        );
        self.picture.is_busy()
    }
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let seconds_left = RwSignal::new(60);
    let show =
        Show { picture: Picture::default(), has_keyboard: theme::matches("(hover: hover)"), seconds_left };
    let ticker = Ticker::new(cabinet, (garden::WIDTH, garden::HEIGHT), show, verdict);
    cabinet.on_key(move |key| {
        let Some(hole) = hole_of(key) else { return false };
        if !key.repeat {
            ticker.send(Swing(hole));
        }
        true
    });
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        if event.button() == 0
            && is_within(&event, ".stage")
            && let Some(hole) = garden::hole_at(ticker.surface.locate(&event))
        {
            ticker.send(Swing(hole));
        }
    });
    cabinet.show(Parts {
        figures: vec![
            cabinet.score_figure(),
            cabinet.best_figure(),
            Figure::new("Seconds", move || seconds_left.get().to_string()),
        ],
        board: Some(ticker.surface.view("Nine holes in a lawn")),
        ..Parts::default()
    })
}

fn hole_of(key: &Key) -> Option<usize> {
    [("Key", BLOCK), ("Numpad", NUMBER_PAD)].into_iter().find_map(|(prefix, keys)| {
        let name = key.code.strip_prefix(prefix)?.as_bytes();
        keys.bytes().position(|letter| name == [letter])
    })
}

fn sound(game: &WhackAMole, event: Event) {
    let run = |steps: &[u32]| {
        for (&step, place) in steps.iter().zip(1..) {
            play(&[Tone::soft(scale(step), 130).after(60 * place).volume(0.7)]);
        }
    };
    match event {
        Event::Appeared(Visitor::Mole) => play(&[Tone::soft(260.0, 60).glide(420.0).volume(0.35)]),
        Event::Appeared(Visitor::Golden) => run(&[13, 15]),
        Event::Appeared(Visitor::Bomb) => play(&[Tone::buzz(110.0, 110).volume(0.6)]),
        Event::Hit { visitor, .. } => {
            // A combo climbs the scale, and starts higher with each multiplier.
            let note = scale(2 + game.multiplier() + game.combo % 5);
            play(&[Tone::soft(190.0, 60).glide(80.0), Tone::wood(note, 120)]);
            if visitor == Visitor::Golden {
                run(&[10, 12, 13, 15]);
            }
            vibrate(12);
        }
        Event::Missed(_) => play(&[Tone::wood(120.0, 90).glide(70.0)]),
        Event::Bombed(_) => {
            play(&[Tone::soft(140.0, 350).glide(35.0).volume(1.6), Tone::buzz(100.0, 300).glide(35.0)]);
            vibrate(90);
        }
        Event::Combo(multiplier) => run(&[7 + multiplier, 9 + multiplier]),
        Event::Faster => run(&[5, 7, 9]),
        Event::Countdown => play(&[Tone::wood(880.0, 50).volume(0.6)]),
        Event::TimeUp => play(&[Tone::soft(660.0, 400)]),
    }
}

fn verdict(game: &WhackAMole) -> Verdict {
    let figure = |value: Option<u32>, unit| value.map_or("–".to_owned(), |value| format!("{value}{unit}"));
    Verdict {
        title: "Time’s up".to_owned(),
        line: match game.hits {
            0 => "Every mole got away.".to_owned(),
            1 => "You hit one mole.".to_owned(),
            hits => format!("You hit {hits} moles, and {} in a row at best.", game.best_combo),
        },
        facts: vec![
            ("Score", game.score().to_string()),
            ("Accuracy", figure(game.accuracy(), "%")),
            ("Mean reaction", figure(game.mean_reaction_ms(), " ms")),
        ],
        delay_ms: 400,
        ..Verdict::default()
    }
}
