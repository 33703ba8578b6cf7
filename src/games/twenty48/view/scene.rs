//! The tiles as the player sees them: a move is a few timed pictures, which the next move cuts short.

use leptos::prelude::*;

use crate::browser::Timer;
use crate::browser::audio::{self, Tone, scale};
use crate::drivers::{Change, TurnDriver};
use crate::games::twenty48::rules::{Board, Event, Shift, Tile, Variant};
use crate::play::Direction;

// `style/games/twenty48.css` has the same durations.
const CLASSIC_SLIDE_MS: u32 = 100;
const BUBBLE_SLIDE_MS: u32 = 150;
const PAUSE_BEFORE_RISE_MS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    pub cell: usize,
    /// Ids start again with each deal, and its tiles should appear, not slide in from the last game.
    pub deal: u32,
    /// Whether another tile is sliding over it.
    pub is_under: bool,
}

struct Picture {
    sprites: Vec<Sprite>,
    /// The largest tile made by a merge that this picture is the first to show.
    merged: Option<u64>,
    lasts_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Scene {
    driver: TurnDriver<Board>,
    variant: Variant,
    shown: RwSignal<Vec<Sprite>>,
    deals: StoredValue<u32>,
    timer: Timer,
}

impl Scene {
    pub fn new(driver: TurnDriver<Board>, variant: Variant) -> Scene {
        let scene = Scene {
            driver,
            variant,
            shown: RwSignal::default(),
            deals: StoredValue::new(0),
            timer: Timer::default(),
        };
        driver.on_change(move |change| {
            let events = if let Change::Played(events) = change { events } else { &[] };
            if matches!(change, Change::Dealt) {
                *scene.deals.write_value() += 1;
            }
            if let Some(Event::Slid(direction, _)) = events.first() {
                scene.sound_slide(*direction);
            }
            scene.show(scene.pictures(events).into_iter());
        });
        scene
    }

    pub fn sprites(self) -> Vec<Sprite> {
        self.shown.get()
    }

    pub fn sprite(self, id: u32) -> Option<Sprite> {
        self.shown.with(|shown| shown.iter().find(|sprite| sprite.tile.id == id).copied())
    }

    fn pictures(self, events: &[Event]) -> Vec<Picture> {
        let lasts_ms = if self.variant == Variant::Bubble { BUBBLE_SLIDE_MS } else { CLASSIC_SLIDE_MS };
        let mut pictures = Vec::new();
        for event in events {
            if let Event::Slid(_, shift) | Event::Rose(shift) = event {
                let merged = shift.absorbed.iter().map(|(_, tile)| tile.value * 2).max();
                pictures.push(Picture { sprites: under_way(shift), merged: None, lasts_ms });
                pictures.push(Picture {
                    sprites: at_rest(&shift.cells),
                    merged,
                    lasts_ms: PAUSE_BEFORE_RISE_MS,
                });
            }
        }
        let merged = pictures.pop().and_then(|last| last.merged);
        pictures.push(Picture {
            sprites: self.driver.with(|board| at_rest(board.cells())),
            merged,
            lasts_ms: 0,
        });
        pictures
    }

    fn show(self, mut pictures: std::vec::IntoIter<Picture>) {
        let Some(mut picture) = pictures.next() else { return };
        // In order of id, each tile's element stays in its place: moving one would stop its transition.
        picture.sprites.sort_unstable_by_key(|sprite| sprite.tile.id);
        picture.sprites.iter_mut().for_each(|sprite| sprite.deal = self.deals.get_value());
        self.shown.set(picture.sprites);
        if let Some(value) = picture.merged {
            self.sound_merge(value);
        }
        if pictures.len() == 0 {
            self.timer.cancel();
        } else {
            self.timer.after(picture.lasts_ms, move || self.show(pictures));
        }
    }

    fn sound_slide(self, direction: Direction) {
        let hz = if matches!(direction, Direction::Up | Direction::Right) { 190.0 } else { 160.0 };
        audio::play(&[Tone::soft(hz, 60).glide(hz * 0.7).volume(0.6)]);
    }

    fn sound_merge(self, value: u64) {
        let hz = scale(value.ilog2());
        match self.variant {
            Variant::Classic => audio::play(&[Tone::wood(hz, 130)]),
            Variant::Bubble => audio::play(&[
                Tone::soft(hz * 0.6, 70).glide(hz * 1.7),
                Tone::soft(hz, 50).glide(hz * 2.4).after(55).volume(0.5),
            ]),
        }
        audio::vibrate(if value >= 128 { 18 } else { 6 });
    }
}

fn at_rest(cells: &[Option<Tile>]) -> Vec<Sprite> {
    let sprite = |(cell, tile): (usize, &Option<Tile>)| {
        Some(Sprite { tile: (*tile)?, cell, is_under: false, deal: 0 })
    };
    cells.iter().enumerate().filter_map(sprite).collect()
}

/// Tiles on their way to the cells of `shift`, with the values that they set out with.
fn under_way(shift: &Shift) -> Vec<Sprite> {
    let arriving = at_rest(&shift.cells).into_iter().map(|mut sprite| {
        if shift.absorbed.iter().any(|(cell, _)| *cell == sprite.cell) {
            sprite.tile.value /= 2;
        }
        sprite
    });
    arriving
        .chain(shift.absorbed.iter().map(|&(cell, tile)| Sprite { tile, cell, is_under: true, deal: 0 }))
        .collect()
}
