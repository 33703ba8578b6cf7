//! What each event sounds like, and what a screen reader says of it.

use super::super::rules::{Event, Snake};
use crate::browser::audio::{Tone, play, scale, vibrate};
use crate::browser::notices::announce;
use crate::play::Game;

pub fn sound(snake: &Snake, event: Event) {
    match event {
        Event::Turned => play(&[Tone::wood(220.0, 30).volume(0.35)]),
        Event::Ate(_) => {
            let step = 4 + snake.score() / 10 % 5;
            let second = match snake.entered {
                Some(_) => Tone::soft(scale(step), 200).glide(scale(step + 7)),
                None => Tone::wood(scale(step + 2), 120),
            };
            play(&[Tone::wood(scale(step), 70), second.after(60)]);
            vibrate(10);
            announce(&format!("Score {}.", snake.score()));
        }
        Event::Crashed => {
            play(&[Tone::buzz(160.0, 220).glide(55.0), Tone::soft(110.0, 160).glide(50.0)]);
            vibrate(60);
        }
    }
}
