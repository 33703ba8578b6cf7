//! Drawing the world: day in the light theme and night in the dark one. `woods.svg` carries it on beyond the field.

use super::super::rules::{GAP, GROUND, HEIGHT, PIPE_WIDTH, Pipe, WIDTH};
use crate::browser::Pen;
use crate::browser::effects::tint_of;
use crate::play::Accent;

/// A strip of scenery that repeats, and slides by at a share of the pipes' speed.
struct Layer {
    outline: &'static str,
    period: f64,
    pace: f64,
    day: &'static str,
    night: &'static str,
}

/// From the farthest to the nearest.
const LAYERS: [Layer; 4] = [
    Layer {
        outline: "M30 170a14 14 0 0 1 4-27 22 22 0 0 1 42-8 17 17 0 0 1 26 11 12 12 0 0 1 2 24z\
            M250 290a11 11 0 0 1 2-22 18 18 0 0 1 35-4 13 13 0 0 1 9 26z\
            M410 90a12 12 0 0 1 2-24 16 16 0 0 1 24-10 21 21 0 0 1 40 8 13 13 0 0 1 2 26z\
            M470 350a9 9 0 0 1 2-18 15 15 0 0 1 28-2 10 10 0 0 1 6 20z",
        period: 560.0,
        pace: 0.08,
        day: "#fffdf7",
        night: "#323d5e",
    },
    Layer {
        outline: "M0 550V450l62-62q12-11 24 0l54 54 32-28q10-8 20 0l30 26 72-78q13-13 26 0l78 84 32-24q9-6 18 0l33 28V550z",
        period: 480.0,
        pace: 0.15,
        day: "#a9cfee",
        night: "#29345a",
    },
    Layer {
        outline: "M0 550V478q55-44 130-8t150-4 161 12V550z\
            M56 462v-22l11-11 11 11v22zM76 464v-16h20v16zM318 458l5-44 6-8 6 8 5 44z\
            M329 416l-17-19-4 4zl19-17-4-4zl17 19 4-4zl-19 17 4 4z",
        period: 440.0,
        pace: 0.28,
        day: "#a6d8c0",
        night: "#264358",
    },
    Layer {
        outline: "M0 550V516a22 22 0 0 1 38-6 28 28 0 0 1 52 2 18 18 0 0 1 30 6l16-52 16 50 12-36 12 40\
            a24 24 0 0 1 42-8 20 20 0 0 1 34 4 16 16 0 0 1 29 0V550z",
        period: 280.0,
        pace: 0.5,
        day: "#7fc495",
        night: "#21504f",
    },
];

const STARS: &str = "M40 60h2v2h-2zM96 230h2v2h-2zM150 40h3v3h-3zM204 150h2v2h-2zM250 56h2v2h-2zM366 200h3v3h-3z\
    M372 40h2v2h-2zM24 300h3v3h-3zM180 320h2v2h-2zM300 250h2v2h-2zM110 110h2v2h-2zM350 320h2v2h-2z";
const TURF: &str = "M0 540H451v12q-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0\
    -12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0-12 12-25 0\
    -12 12-25 0-12 12-26 0z";
const CLOUD_BANK: &str = "M-12-12H412V4q-16 14-34 2-24 18-52 0-18 12-36-1-22 18-48 0-15 13-35 1-22 20-50 0-14 10-30-1\
    -26 22-56 1-16 12-34 0-24 14-49-2z";
const PEBBLES: &str = "M20 574h12v4H20zM74 587h7v4h-7zM118 571h8v4h-8zM160 583h14v4h-14z";

/// The pipes change colour each time that they get faster.
const PIPE_COLORS: [Accent; 5] = [Accent::Teal, Accent::Violet, Accent::Rose, Accent::Sky, Accent::Leaf];

/// Shake may move the picture by this much, so it is drawn larger than the field.
const BLEED: f64 = 12.0;

pub fn backdrop(pen: &Pen, distance: f64) {
    let night = pen.colors.is_dark;
    pen.block(-BLEED, -BLEED, WIDTH + 2.0 * BLEED, HEIGHT, if night { "#1c2340" } else { "#cfe8f9" });
    if night {
        pen.shape(STARS, "#aab4d8", 0.0);
        pen.shape("M318 78a30 30 0 1 0 30 42 26 26 0 0 1-30-42z", "#f2e6bd", 0.0);
    } else {
        pen.circle(322.0, 106.0, 44.0).paint("#e6efdf");
        pen.circle(322.0, 106.0, 31.0).paint("#fde39a");
    }
    let drift = if pen.colors.reduced_motion { 0.0 } else { distance };
    for layer in &LAYERS {
        let color = if night { layer.night } else { layer.day };
        repeat(pen, layer.period, drift * layer.pace, &|| pen.shape(layer.outline, color, 0.0));
    }
}

pub fn ground(pen: &Pen, distance: f64) {
    let (soil, pebble, turf) = if pen.colors.is_dark {
        ("#5c4a3d", "#463830", "#4a9058")
    } else {
        ("#ecd3a0", "#d4b476", "#6cbf6b")
    };
    pen.block(-BLEED, GROUND, WIDTH + 2.0 * BLEED, HEIGHT, soil);
    repeat(pen, 200.0, distance, &|| pen.shape(PEBBLES, pebble, 0.0));
    repeat(pen, 450.0, distance, &|| pen.shape(TURF, turf, 0.0));
    pen.block(-BLEED, GROUND - 1.0, WIDTH + 2.0 * BLEED, 2.5, &pen.colors.outline);
}

/// The pipes hang out of it, and it is as high as the bird can fly.
pub fn ceiling(pen: &Pen) {
    let [clouds, ..] = &LAYERS;
    pen.shape(CLOUD_BANK, if pen.colors.is_dark { clouds.night } else { clouds.day }, 0.0);
}

pub fn pipe(pen: &Pen, pipe: Pipe, distance: f64) {
    const COLLAR: f64 = 24.0;
    let left = pipe.left(distance);
    let color = tint_of(PIPE_COLORS[pipe.number as usize / 10 % PIPE_COLORS.len()])(&pen.colors);
    let (above, below) = (pipe.gap_y - GAP / 2.0, pipe.gap_y + GAP / 2.0);
    let piece = |overhang: f64, top: f64, height: f64, radius: f64| {
        let (x, width) = (left - overhang, PIPE_WIDTH + 2.0 * overhang);
        pen.rounded(x, top, width, height, radius).paint(color);
        pen.block(x + width - 15.0, top + 1.0, 14.0, height - 2.0, "#0000001f");
        pen.edge(&pen.colors.outline, 2.5);
        pen.polyline(&[(x + 11.0, top + 8.0), (x + 11.0, top + height - 8.0)]).edge("#fff7", 5.0);
    };
    piece(0.0, -2.0 * BLEED, above + 2.0 * BLEED - COLLAR, 0.0);
    piece(0.0, below + COLLAR, GROUND - below, 0.0);
    piece(4.0, above - COLLAR, COLLAR, 6.0);
    piece(4.0, below, COLLAR, 6.0);
}

fn repeat(pen: &Pen, period: f64, slid: f64, draw: &dyn Fn()) {
    let mut x = ((slid - BLEED) / period).floor() * period - slid;
    while x < WIDTH + BLEED {
        pen.placed(x, 0.0, 0.0, 1.0, draw);
        x += period;
    }
}
