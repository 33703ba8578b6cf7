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
        for (gauge, shown) in GAUGES.iter().zip(&mut self.0) {
            let value = (gauge.read)(round);
            if shown.as_ref().map(|(known, _)| *known) != value {
                *shown = value.map(|value| (value, (gauge.write)(value)));
            }
        }
        let rows =
            GAUGES.iter().zip(&self.0).filter_map(|(gauge, shown)| Some((gauge.label, &shown.as_ref()?.1)));
        let (x, y) = (SIDES.1, TOP + WELL.1 - 14.0);
        pen.labels(rows.clone().map(|(label, _)| label), (x, y - 25.0), -PITCH, 18, &pen.colors.muted);
        pen.labels(rows.map(|(_, text)| text.as_str()), (x, y), -PITCH, 28, &pen.colors.ink);
    }
}
