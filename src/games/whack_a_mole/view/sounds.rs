//! What each event sounds like.

use super::super::rules::{Event, WhackAMole};
use super::super::schedule::Visitor;
use crate::browser::audio::{Tone, play, scale, vibrate};

pub fn sound(game: &WhackAMole, event: Event) {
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

pub fn life_lost() {
    play(&[Tone::wood(scale(5), 140), Tone::wood(scale(2), 320).glide(scale(0)).after(130)]);
    vibrate(90);
}
