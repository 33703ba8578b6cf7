//! The tiles as the player sees them: a move is a few timed pictures, which the next move cuts short.

use leptos::prelude::*;

use crate::browser::Timer;
use crate::browser::audio::{self, Tone, scale};
use crate::games::twenty48::rules::{Board, Event, Shift, Tile, Variant};
use crate::play::Direction;
use crate::shell::cabinet::{Change, Table};

// `style/games/twenty48.css` has the same durations.
const CLASSIC_SLIDE_MS: u32 = 100;
const BUBBLE_SLIDE_MS: u32 = 150;
const PAUSE_BEFORE_RISE_MS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
struct Sprite {
    tile: Tile,
    cell: usize,
    /// Whether another tile is sliding over it.
    is_under: bool,
}

struct Picture {
    sprites: Vec<Sprite>,
    /// The largest tile made by a merge that this picture is the first to show.
    merged: Option<u64>,
    lasts_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Tiles {
    table: Table<Board>,
    variant: Variant,
    shown: RwSignal<Vec<Sprite>>,
    /// Ids start again with each deal, and its tiles should appear, not slide in from the last game.
    deals: RwSignal<u32>,
    timer: Timer,
}

impl Tiles {
    pub fn new(table: Table<Board>, variant: Variant) -> Tiles {
        let tiles = Tiles {
            table,
            variant,
            shown: RwSignal::default(),
            deals: RwSignal::new(0),
            timer: Timer::default(),
        };
        table.on_change(move |change| {
            let events = if let Change::Played(events) = change { events } else { &[] };
            if matches!(change, Change::Dealt) {
                *tiles.deals.write() += 1;
            }
            if let Some(Event::Slid(direction, _)) = events.first() {
                tiles.sound_slide(*direction);
            }
            tiles.show(tiles.pictures(events).into_iter());
        });
        tiles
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
            sprites: self.table.with(|board| at_rest(board.cells())),
            merged,
            lasts_ms: 0,
        });
        pictures
    }

    fn show(self, mut pictures: std::vec::IntoIter<Picture>) {
        let Some(picture) = pictures.next() else { return };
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

    pub fn view(self) -> AnyView {
        let keys = move || {
            self.shown.with(|shown| {
                shown.iter().map(|sprite| (self.deals.get(), sprite.tile.id)).collect::<Vec<_>>()
            })
        };
        view! {
            <div class="tiles" aria-hidden="true">
                <For each=keys key=|key| *key children=move |(_, id)| self.tile(id) />
            </div>
        }
        .into_any()
    }

    fn tile(self, id: u32) -> AnyView {
        // A tile that is gone keeps its last look for the moment until it is removed.
        let sprite = Memo::new(move |last: Option<&Option<Sprite>>| {
            self.shown
                .with(|shown| shown.iter().find(|sprite| sprite.tile.id == id).copied())
                .or(last.copied().flatten())
        });
        let value = move || sprite.get().map_or(2, |sprite| sprite.tile.value);
        let first_value = untrack(value);
        let place = move || {
            let (cell, size) = (sprite.get().map_or(0, |sprite| sprite.cell), self.table.with(Board::size));
            format!("{}% {}%", cell % size * 100, cell / size * 100)
        };
        // Two names for one animation, because only a change of name starts it again.
        let motion = move || match value() {
            value if value == first_value => "appear",
            value if value.ilog2().is_multiple_of(2) => "pop-even",
            _ => "pop-odd",
        };
        view! {
            <div
                class=move || if sprite.get().is_some_and(|sprite| sprite.is_under) { "tile under" } else { "tile" }
                style:translate=place
                style=("--phase", (id % 7).to_string())
            >
                <div
                    class=motion
                    data-power=move || value().ilog2().min(12).to_string()
                    data-digits=move || value().to_string().len().to_string()
                >
                    {move || value().to_string()}
                </div>
            </div>
        }
        .into_any()
    }
}

/// In order of id, which keeps each tile's element in its place: moving one would stop its transition.
fn by_id(sprites: impl Iterator<Item = Sprite>) -> Vec<Sprite> {
    let mut ordered: Vec<Sprite> = Vec::new();
    for sprite in sprites {
        ordered.insert(ordered.partition_point(|other| other.tile.id < sprite.tile.id), sprite);
    }
    ordered
}

fn at_rest(cells: &[Option<Tile>]) -> Vec<Sprite> {
    by_id(
        cells
            .iter()
            .enumerate()
            .filter_map(|(cell, tile)| Some(Sprite { tile: (*tile)?, cell, is_under: false })),
    )
}

/// Tiles on their way to the cells of `shift`, with the values that they set out with.
fn under_way(shift: &Shift) -> Vec<Sprite> {
    let arriving = at_rest(&shift.cells).into_iter().map(|mut sprite| {
        if shift.absorbed.iter().any(|(cell, _)| *cell == sprite.cell) {
            sprite.tile.value /= 2;
        }
        sprite
    });
    by_id(arriving.chain(shift.absorbed.iter().map(|&(cell, tile)| Sprite { tile, cell, is_under: true })))
}
