//! What follows from the rules' events: sound, flashes and the names of feats.

use super::super::piece::Piece;
use super::super::rules::{Event, Tetris};
use super::super::scoring::{Feat, Spin};
use super::super::well::{HEIGHT, WIDTH};
use super::blocks::Blocks;
use super::colors::tint;
use super::layout::{CELL, FIELD, corner};
use crate::browser::audio::{self, Tone, scale};
use crate::browser::effects::{Effects, Tint, tint_of};
use crate::play::Accent;

/// In seconds.
pub const TRAIL_LIFE: f64 = 0.16;
pub const FLASH_LIFE: f64 = 0.22;
/// One row is up in a sixteenth of a second, and ten in a fifth: before the next piece can be aimed.
const RISE_SPEED: f64 = 16.0;

#[derive(Default)]
pub struct Flourishes {
    pub effects: Effects,
    pub blocks: Blocks,
    /// A hard drop, its length in rows and its age.
    pub trail: Option<(Piece, i32, f64)>,
    /// The rows last cleared, and how long ago.
    pub flash: (Vec<i32>, f64),
    /// The last feat line by line, and the time it has left.
    pub caption: (Vec<(String, Tint)>, f64),
    /// How long the hold box goes on saying no.
    pub refusal: f64,
    /// How far the well has given under a drop.
    pub dip: f64,
    /// How far the stack has yet to slide up, after garbage has come in.
    pub rise: f64,
}

impl Flourishes {
    pub const CAPTION_LIFE: f64 = 2.0;

    pub fn advance(&mut self, seconds: f64) {
        self.effects.advance(seconds);
        self.trail = self.trail.map(|(piece, rows, age)| (piece, rows, age + seconds));
        self.trail.take_if(|(.., age)| *age >= TRAIL_LIFE);
        self.flash.1 += seconds;
        self.caption.1 -= seconds;
        self.refusal -= seconds;
        self.dip = (self.dip - 30.0 * seconds).max(0.0);
        self.rise = (self.rise - RISE_SPEED * self.rise.max(CELL) * seconds).max(0.0);
    }

    pub fn is_busy(&self) -> bool {
        let is_moving = self.trail.is_some() || self.rise > 0.0;
        is_moving || self.effects.is_busy() || self.flash.1 < FLASH_LIFE || self.caption.1 > 0.0
    }

    /// Returns what a screen reader should hear of it.
    pub fn react(&mut self, event: &Event, game: &Tetris) -> Option<String> {
        match *event {
            Event::Shifted => audio::play(&[Tone::wood(330.0, 18).volume(0.25)]),
            Event::Turned => audio::play(&[Tone::soft(520.0, 35).glide(620.0).volume(0.4)]),
            Event::Held => audio::play(&[Tone::soft(440.0, 70).glide(330.0).volume(0.6)]),
            Event::HoldRefused => {
                self.refusal = 0.6;
                audio::play(&[Tone::buzz(140.0, 70)]);
                let why = if game.hold_is_spent {
                    "Hold works once per piece."
                } else {
                    "There is no other piece."
                };
                return Some(why.to_owned());
            }
            Event::Dropped(piece, rows) => {
                self.trail = Some((piece, rows, 0.0));
                self.dip = 3.5;
            }
            Event::Locked { piece, ref rows, feat, points } => {
                audio::play(&[Tone::wood(150.0, 60).glide(90.0)]);
                return (points > 0).then(|| self.celebrate(piece, rows, feat, points));
            }
            Event::LevelUp(level) => {
                let text = format!("Level {level}");
                self.effects.note((FIELD.0 / 2.0, 170.0), text, 40, tint_of(Accent::Amber));
                audio::play(&[7, 8, 10].map(|step| Tone::soft(scale(step), 110).after(step * 70 - 300)));
            }
            Event::Ended if game.loss.is_some() => audio::play(&[Tone::buzz(220.0, 300).glide(70.0)]),
            Event::Ended => {}
        }
        None
    }

    pub fn rose(&mut self, rows: usize) {
        self.rise += rows as f64 * CELL;
        audio::play(&[Tone::wood(90.0, 90).glide(130.0).volume(0.7).after(40)]);
    }

    pub fn swept(&mut self) {
        (self.flash, self.trail) = (((0..HEIGHT).collect(), 0.0), None);
        self.effects.note((FIELD.0 / 2.0, 380.0), "Fresh start".to_owned(), 42, tint_of(Accent::Teal));
        audio::play_steps(&[4, 2, 4]);
    }

    /// The field is as it was at another time, so nothing that is still showing belongs to it.
    pub fn rewound(&mut self, is_forwards: bool) {
        *self = Flourishes::default();
        let (from, to) = if is_forwards { (300.0, 480.0) } else { (480.0, 300.0) };
        audio::play(&[Tone::soft(from, 80).glide(to).volume(0.6)]);
    }

    fn celebrate(&mut self, piece: Piece, rows: &[i32], feat: Feat, points: u32) -> String {
        let is_great = feat.lines == 4 || feat.spin != Spin::None;
        self.flash = (rows.to_vec(), 0.0);
        for (&y, x) in rows.iter().flat_map(|y| (1..WIDTH).step_by(2).map(move |x| (y, x))) {
            let (x, y) = corner((x, y));
            self.effects.burst((x, y + CELL / 2.0), if is_great { 4 } else { 2 }, 240.0, tint(piece.shape));
        }
        let notes = feat.lines as u32 + u32::from(is_great);
        for note in 0..notes {
            audio::play(&[Tone::wood(scale(4 + feat.combo + note), 130).after(45 * note)]);
        }
        audio::vibrate(8 * notes);
        if feat.perfect {
            self.effects.note((FIELD.0 / 2.0, 380.0), "Perfect clear".to_owned(), 42, tint_of(Accent::Leaf));
        }
        self.name(feat, &[(&format!("+{points}"), Accent::Amber)])
    }

    /// Captions a feat and what it was worth, and gives that in words.
    pub fn name(&mut self, feat: Feat, worth: &[(&str, Accent)]) -> String {
        let (spin, lines) = feat.name();
        let combo = if feat.combo > 0 { format!("Combo {}", feat.combo) } else { String::new() };
        let mut caption: Vec<_> = spin.split(' ').map(|word| (word, Accent::Sky)).collect();
        caption.extend([(lines, Accent::Teal), (&combo, Accent::Leaf)]);
        caption.extend(worth);
        caption.retain(|(text, _)| !text.is_empty());
        let lines = caption.iter().map(|&(text, accent)| (text.to_owned(), tint_of(accent)));
        self.caption = (lines.collect(), Self::CAPTION_LIFE);

        let (chained, perfect) =
            (feat.back_to_back.then_some("Back-to-back"), feat.perfect.then_some("Perfect clear"));
        let words: Vec<&str> =
            chained.into_iter().chain(caption.iter().map(|&(text, _)| text)).chain(perfect).collect();
        words.join(" ")
    }
}
