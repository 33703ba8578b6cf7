//! The figures that Tetris's regulars train by.

use super::rules::Tetris;
use crate::play::Counts;
use crate::play::measure::{Best, Feat, Measure, Measures, Unit, in_hundredths, per_second};

const PIECES: &str = "pieces";
/// The rest are `Technique`'s.
const KEYS: &str = "keys";
const FAULTS: &str = "faults";
const JUDGED: &str = "judged";
const CLEAN: &str = "clean";

/// Fewer could be dropped where they enter.
const FEWEST_FOR_FEAT: u32 = 40;

pub fn counts(game: &Tetris) -> Counts {
    let technique = &game.technique;
    Counts::of(&[
        (PIECES, game.figures.pieces),
        (KEYS, technique.keys),
        (FAULTS, technique.faults),
        (JUDGED, technique.judged),
        (CLEAN, technique.clean),
    ])
}

/// As the card would say it now, in hundredths.
pub fn pieces_per_second(game: &Tetris) -> Option<u32> {
    in_hundredths(game.figures.pieces.checked_mul(1000)?, game.figures.ms())
}

pub fn keys_per_piece(game: &Tetris) -> Option<u32> {
    in_hundredths(game.technique.keys, game.figures.pieces)
}

pub const MEASURES: Measures = Measures {
    figures: &[
        Measure {
            label: "Pieces per second",
            meaning: "How fast you placed pieces, over the whole game.",
            unit: Unit::Hundredths,
            value: |counts| per_second(counts, PIECES),
            in_full: |_| None,
            best: Best::Highest,
        },
        Measure {
            label: "Keys per piece",
            meaning: "Every press, drops and holds too. A held key is one, and so is a drag. About 3 is good.",
            unit: Unit::Hundredths,
            value: |counts| in_hundredths(counts.get(KEYS), counts.get(PIECES)),
            in_full: |_| None,
            best: Best::Lowest,
        },
        Measure {
            label: "Finesse faults",
            meaning: "Moves and turns beyond the fewest that bring a piece to its place. A piece that you \
                      steer down by the stack, as in a tuck or a spin, is not judged.",
            unit: Unit::Whole,
            value: |counts| Some(counts.get(FAULTS)),
            in_full: |_| None,
            best: Best::Lowest,
        },
        Measure {
            label: "Finesse",
            meaning: "The share of the judged pieces that had no fault.",
            unit: Unit::Percent,
            // Rounded down, so that 100% means no fault.
            value: |counts| counts.get(CLEAN).checked_mul(100)?.checked_div(counts.get(JUDGED)),
            in_full: |_| None,
            best: Best::Highest,
        },
    ],
    feats: &[Feat {
        label: "No faults",
        meaning: "At least 40 judged pieces, each in the fewest keys.",
        is_earned: |counts| counts.get(FAULTS) == 0 && counts.get(JUDGED) >= FEWEST_FOR_FEAT,
    }],
};
