//! Keys on a coarser beat, for a link. Every piece still locks where and when it did.

use super::round::{Happening, Round};
use super::rules::Event;
use crate::play::smoothing::{Inputs, Smooth, Stretch};

/// The ticks between a piece's keys become multiples of one of these.
const BEATS: [u32; 2] = [8, 4];

impl Smooth for Round {
    fn ends_stretch(event: &Happening) -> bool {
        matches!(event, Happening::Field(Event::Locked { .. }))
    }

    fn rewrites(stretch: &Stretch<Round>) -> Vec<Inputs<Round>> {
        // The last key is mostly the drop, which has to keep its tick.
        let (began, Some(&last)) = (stretch.first_tick.saturating_sub(1), stretch.inputs.last()) else {
            return Vec::new();
        };
        let on_the_beat = |beat: u32| {
            let nearest = |tick: u32| began + (tick - began + beat / 2) / beat * beat;
            let steering = stretch.inputs[..stretch.inputs.len() - 1].iter();
            let moved =
                steering.map(|&(tick, input)| (nearest(tick).clamp(stretch.first_tick, last.0), input));
            moved.chain([last]).collect()
        };
        BEATS.map(on_the_beat).into()
    }
}
