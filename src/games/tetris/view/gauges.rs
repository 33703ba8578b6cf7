//! The figures that stand beside the well, in one column from the floor up.

use super::super::measures;
use super::super::round::Round;
use super::super::rules::Mode;
use super::layout::{SIDES, TOP, WELL};
use crate::browser::Pen;
use crate::play::hundredths;

/// There is room for five under the previews.
const PITCH: f64 = 58.0;

struct Gauge {
    label: &'static str,
    /// `None` hides it. Those that come and go in play are last, so that the others keep their places.
    read: fn(&Round) -> Option<u32>,
    write: fn(u32) -> String,
}

const GAUGES: &[Gauge] = &[
    Gauge {
        label: "Pieces/s",
        read: |round| measures::pieces_per_second(&round.field).or(Some(0)),
        write: hundredths,
    },
    Gauge {
        label: "Keys/pc",
        read: |round| measures::keys_per_piece(&round.field).or(Some(0)),
        write: hundredths,
    },
    Gauge { label: "Faults", read: |round| Some(round.field.technique.faults), write: |it| it.to_string() },
    Gauge {
        label: "Level",
        read: |round| (round.field.mode == Mode::Marathon).then(|| round.field.level()),
        write: |level| level.to_string(),
    },
    Gauge {
        label: "APM",
        read: |round| round.versus().map(|it| it.player.total.attack_per_minute(it.ticks()) / 100),
        write: |attack| attack.to_string(),
    },
    Gauge {
        label: "B2B",
        read: |round| round.field.streaks.difficult.checked_sub(1).filter(|&chain| chain > 0),
        write: |chain| format!("×{chain}"),
    },
];

/// What each gauge last showed, so that its text is written only when it changes.
#[derive(Default)]
pub struct Gauges([Option<(u32, String)>; GAUGES.len()]);

impl Gauges {
    pub fn draw(&mut self, pen: &Pen, round: &Round) {
        let mut y = TOP + WELL.1 - 14.0;
        for (gauge, shown) in GAUGES.iter().zip(&mut self.0) {
            let Some(value) = (gauge.read)(round) else { continue };
            shown.take_if(|(known, _)| *known != value);
            let (_, text) = shown.get_or_insert_with(|| (value, (gauge.write)(value)));
            pen.label(gauge.label, SIDES.1, y - 25.0, 18, &pen.colors.muted);
            pen.label(text, SIDES.1, y, 28, &pen.colors.ink);
            y -= PITCH;
        }
    }
}
