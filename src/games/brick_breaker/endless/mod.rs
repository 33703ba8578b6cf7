//! The walls of the endless mode. A change here changes what a seed deals.
//!
//! A seed only chooses among `STAGES` × `WALLS_PER_STAGE` walls, so `tests/endless.rs` can have the bot
//! clear every one of them, and a page has nothing to prove.

mod shapes;

use super::wall::{Brick, COLUMNS, Cell, Kind, Wall};
use crate::play::Accent::{self, Amber, Leaf, Rose, Sky, Teal, Tomato, Violet};
use crate::play::Rng;
use shapes::{BANDINGS, SHAPES, Shape, Spot};

/// Each level is at the next stage, and all from the last stage on are at that one.
pub const STAGES: usize = 20;
#[cfg(test)]
pub const WALLS_PER_STAGE: usize = SHAPES.len() * WALLS_PER_SHAPE;
const WALLS_PER_SHAPE: usize = 48;

const MIDDLE: usize = COLUMNS / 2;
/// The rows above it are left open, for a ball to get behind the wall.
const TOP_ROW: usize = 2;
const SHORTEST: usize = 5;
const TALLEST: usize = 10;
const FIRST_STAGE_WITH_STEEL: usize = 3;
const FIRST_STAGE_WITH_THREE_HITS: usize = 7;

const PALETTES: [(&str, &[Accent]); 8] = [
    ("Sunset", &[Violet, Rose, Tomato, Amber]),
    ("Ocean", &[Teal, Sky, Violet]),
    ("Meadow", &[Leaf, Amber, Leaf, Teal]),
    ("Candy", &[Rose, Sky, Amber]),
    ("Ember", &[Tomato, Amber]),
    ("Orchid", &[Violet, Rose]),
    ("Rainbow", &[Rose, Tomato, Amber, Leaf, Teal, Sky, Violet]),
    ("Coral", &[Tomato, Rose, Teal]),
];

/// Where the steel under a wall stands, in columns from the middle, from the most open row to the least.
const GUARDS: [&[usize]; 8] = [&[6], &[0], &[3], &[0, 6], &[3, 4], &[2, 6], &[0, 4, 5], &[2, 3, 6]];

/// Names one wall, with its power-ups and all its chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blueprint {
    pub stage: usize,
    /// Below `WALLS_PER_STAGE`.
    pub number: usize,
}

impl Blueprint {
    /// The shapes come round in an order of the seed's, so none is seen twice in ten levels.
    pub fn dealt(seed: u32, level: usize) -> Blueprint {
        let mut shapes: [usize; SHAPES.len()] = std::array::from_fn(|index| index);
        Rng::new(seed).shuffle(&mut shapes);
        let variation = Rng::stream(seed, 1 + level as u32).index(WALLS_PER_SHAPE);
        let number = shapes[level % SHAPES.len()] * WALLS_PER_SHAPE + variation;
        Blueprint { stage: level.min(STAGES - 1), number }
    }

    pub fn name(self) -> String {
        format!("{} {}", self.palette().0, self.shape().name)
    }

    /// What hides its power-ups, and then serves and nudges the ball.
    pub fn chance(self) -> Rng {
        Rng::stream(self.number as u32, (STAGES + self.stage) as u32)
    }

    pub fn build(self) -> Wall {
        let mut rng = Rng::stream(self.number as u32, self.stage as u32);
        let spots = self.outline(&mut rng);
        let (band_of, colors) = (BANDINGS[rng.index(BANDINGS.len())], self.palette().1);
        let first_color = rng.index(colors.len());
        let mut wall = Wall::read("");
        for &spot in &spots {
            lay(&mut wall, spot, Kind::Plain(colors[(first_color + band_of(spot)) % colors.len()]));
        }
        self.toughen(&mut wall, &spots, band_of, &mut rng);
        for _ in 0..rng.between(1, 2) + i32::from(spots.len() > 45) {
            lay(&mut wall, spots[rng.index(spots.len())], Kind::Explosive);
        }
        self.guard(&mut wall, spots[0].height, &mut rng);
        wall
    }

    fn shape(self) -> &'static Shape {
        &SHAPES[self.number / WALLS_PER_SHAPE]
    }

    fn palette(self) -> (&'static str, &'static [Accent]) {
        PALETTES[self.number % PALETTES.len()]
    }

    /// The right half of its shape, just tall enough for the bricks of its stage.
    fn outline(self, rng: &mut Rng) -> Vec<Spot> {
        let (shape, cut) = (self.shape(), rng.chance(1, 2));
        let is_flipped = rng.chance(1, 2) && shape.flips;
        let covered = |height: usize| {
            let spots = (0..height).flat_map(|y| (0..=MIDDLE).map(move |x| Spot { x, y, height }));
            let upright =
                |spot: Spot| if is_flipped { Spot { y: height - 1 - spot.y, ..spot } } else { spot };
            Vec::from_iter(spots.filter(|&spot| (shape.covers)(upright(spot), cut)))
        };
        let is_enough = |spots: &Vec<Spot>| bricks_at(spots.iter()) >= 42 + 3 * self.stage;
        (SHORTEST..TALLEST).map(covered).find(is_enough).unwrap_or_else(|| covered(TALLEST))
    }

    /// Hardens whole bands, as far as the hits of its stage allow. Most bricks keep their colour.
    fn toughen(self, wall: &mut Wall, spots: &[Spot], band_of: fn(Spot) -> usize, rng: &mut Rng) {
        let bricks = bricks_at(spots.iter());
        let (mut spare_hits, mut spare_bricks) =
            ((50 + 6 * self.stage).saturating_sub(bricks), bricks * 2 / 5);
        let mut bands = Vec::from_iter(0..=MIDDLE + TALLEST);
        rng.shuffle(&mut bands);
        let toughest = if self.stage < FIRST_STAGE_WITH_THREE_HITS { 2 } else { 3 };
        for band in bands {
            let members = || spots.iter().filter(|&&spot| band_of(spot) == band);
            let count = bricks_at(members());
            // Three hits are for when there are too few bricks left to spread the hits over.
            let extra = if toughest == 3 && spare_hits > spare_bricks { 2 } else { 1 };
            if count <= spare_bricks && count * extra <= spare_hits {
                (spare_hits, spare_bricks) = (spare_hits - count * extra, spare_bricks - count);
                members().for_each(|&spot| lay(wall, spot, Kind::Tough(1 + extra as u8)));
            }
        }
    }

    /// Steel stands only in one row, with gaps and an open row above it, so it walls no brick in.
    fn guard(self, wall: &mut Wall, height: usize, rng: &mut Rng) {
        let Some(stages_with_steel) = self.stage.checked_sub(FIRST_STAGE_WITH_STEEL) else { return };
        let least_open = (2 + stages_with_steel / 2).min(GUARDS.len() - 1);
        for &x in GUARDS[least_open - rng.index(3 + least_open / 4)] {
            lay(wall, Spot { x, y: height + 1, height }, Kind::Steel);
        }
    }
}

/// Each spot stands for two bricks, except in the middle column.
fn bricks_at<'a>(spots: impl Iterator<Item = &'a Spot>) -> usize {
    spots.map(|spot| if spot.x == 0 { 1 } else { 2 }).sum()
}

fn lay(wall: &mut Wall, spot: Spot, kind: Kind) {
    for column in [MIDDLE - spot.x, MIDDLE + spot.x] {
        wall.set(Cell::at(column, TOP_ROW + spot.y), Some(Brick::new(kind)));
    }
}
