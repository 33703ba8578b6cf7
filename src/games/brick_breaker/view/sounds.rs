//! What each event sounds and feels like.

use std::mem::{Discriminant, discriminant};

use super::super::rules::{BrickBreaker, Event};
use super::super::wall::Kind;
use crate::browser::audio::{Tone, play, scale, vibrate};

/// A blast breaks many bricks at once, and their notes together would only be louder.
const TICKS_BETWEEN_REPEATS: u32 = 5;

/// The kinds of event that have just sounded, each with its tick.
#[derive(Default)]
pub struct Sounds(Vec<(Discriminant<Event>, u32)>);

impl Sounds {
    pub fn react(&mut self, game: &BrickBreaker, event: Event) {
        self.0.retain(|(_, tick)| game.ticks < tick + TICKS_BETWEEN_REPEATS);
        if self.0.iter().all(|(kind, _)| *kind != discriminant(&event)) {
            self.0.push((discriminant(&event), game.ticks));
            sound(game, event);
        }
    }
}

fn sound(game: &BrickBreaker, event: Event) {
    match event {
        Event::Launched if game.has_just_fired() => play(&[Tone::buzz(1040.0, 80).glide(390.0).volume(0.4)]),
        Event::Launched => play(&[Tone::wood(300.0, 90).glide(520.0)]),
        Event::Bounced => play(&[Tone::soft(196.0, 40).volume(0.6)]),
        Event::Returned(_) => play(&[Tone::wood(220.0, 90).glide(294.0)]),
        Event::Struck(_, Kind::Steel) => play(&[Tone::soft(1568.0, 70).volume(0.4)]),
        Event::Struck(..) => play(&[Tone::wood(175.0, 60)]),
        // A chain climbs the scale.
        Event::Broke { .. } => play(&[Tone::wood(scale(2 + game.chain), 110).volume(0.8)]),
        Event::Exploded(_) => {
            play(&[Tone::soft(150.0, 220).glide(45.0).volume(1.5), Tone::buzz(90.0, 160).glide(40.0)])
        }
        Event::Caught(_) => arpeggio(&[7, 9, 12], 55),
        Event::LifeLost => {
            play(&[Tone::buzz(300.0, 420).glide(80.0)]);
            vibrate(60);
        }
        Event::Cleared { .. } => arpeggio(&[5, 7, 8, 10, 13], 85),
    }
}

fn arpeggio(steps: &[u32], gap_ms: u32) {
    for (&step, place) in steps.iter().zip(0..) {
        play(&[Tone::soft(scale(step), 2 * gap_ms).after(place * gap_ms)]);
    }
}
