//! What each event sounds like.

use super::super::rules::{Event, FlappyBird};
use crate::browser::audio::{Tone, play, scale, vibrate};
use crate::play::Game;

pub fn sound(game: &FlappyBird, event: Event) {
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

pub fn pass_signpost() {
    play(&[Tone::soft(scale(12), 240).glide(scale(17)).volume(0.6)]);
}
