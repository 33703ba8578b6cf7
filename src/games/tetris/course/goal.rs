//! What a drill asks for, and the ruling on a finished one.

use serde::{Deserialize, Serialize};

use super::super::finesse::{Key, routes};
use super::super::piece::Piece;
use super::super::rules::Tetris;
use super::super::scoring::{Feat, Spin};
use super::super::well::WIDTH;
use super::super::words::whereabouts;
use super::marks::{self, GAP, HOLE, Marks, OUTLINE};
use crate::play::course::{Drill, Ruling};
use crate::play::text::counted;

/// More would crowd the panel. The board shows them too.
const MOST_KEYS_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The outline, in the fewest keys.
    FewestKeys,
    /// So many lines in all.
    Lines(u32),
    /// No hole is left.
    Tuck,
    /// Two lines with one piece.
    Spin,
    TSpinDouble,
    FourLines,
}

/// A drill that has been played to its end.
pub struct Attempt<'a> {
    pub before: &'a Tetris,
    pub after: &'a Tetris,
    /// Each piece as it locked.
    pub placed: Vec<(Piece, Feat)>,
    pub has_held: bool,
}

impl Goal {
    pub fn rule(self, drill: &Drill, attempt: &Attempt) -> Option<Ruling> {
        let &(piece, feat) = attempt.placed.last()?;
        let (letter, lines) = (piece.shape.letter(), attempt.after.figures.lines);
        let any = |is_it: fn(&Feat) -> bool| attempt.placed.iter().any(|(_, feat)| is_it(feat));
        let cleared = if lines == 0 { "no line".to_owned() } else { counted(lines, "line", "lines") };
        // A drill of one piece has one answer to show beside the player's.
        let outline = || outline_in(&drill.guide_marks).filter(|_| attempt.placed.len() == 1).collect();
        let wrong =
            |sentence: String, marks: &[Marks]| Ruling { marks: marks.concat(), ..Ruling::wrong(sentence) };
        Some(match self {
            Goal::FewestKeys => return rule_on_keys(drill, attempt, piece),
            Goal::Lines(wanted) if lines >= wanted => Ruling::right(format!(
                "That clears {cleared}, and the piece that did not fit is kept for later."
            )),
            Goal::Lines(wanted) => {
                let cause = if attempt.has_held { "" } else { " Without Hold it cannot be done." };
                wrong(
                    format!("That clears {cleared} of {wanted}.{}{cause}", attempt.gaps_text(wanted)),
                    &[attempt.gaps(wanted)],
                )
            }
            Goal::Tuck => match *attempt.after.well.holes() {
                [] => Ruling::right(format!("The {letter} is tucked in, with no hole left.")),
                ref holes @ [(x, _), ..] => {
                    let left = counted(holes.len(), "hole", "holes");
                    let sentence = format!(
                        "That leaves {left}, {}in column {}. Soft drop beside the ledge, slide under it, and only \
                         then hard drop.",
                        if holes.len() > 1 { "the first " } else { "" },
                        x + 1
                    );
                    wrong(sentence, &[outline(), marks::on_cells(holes, HOLE)])
                }
            },
            Goal::Spin if lines >= 2 => {
                Ruling::right(format!("The {letter} spins in, and clears both lines."))
            }
            Goal::Spin => wrong(
                format!(
                    "That clears {cleared} of 2.{} Only a turn at the bottom gets the {letter} in.",
                    attempt.gaps_text(2)
                ),
                &[outline(), attempt.gaps(2)],
            ),
            Goal::TSpinDouble if any(|feat| feat.spin == Spin::Full && feat.lines == 2) => {
                Ruling::right("A T-spin double: 1,200 points, where two plain lines score 300.")
            }
            Goal::TSpinDouble => {
                let sentence = match (lines, feat.spin) {
                    (2.., _) => format!(
                        "That clears {cleared}, but is no T-spin double. The T has to turn in under a ledge."
                    ),
                    (_, Spin::None) => format!(
                        "That clears {cleared}, with no spin.{} The T has to turn in under a ledge.",
                        attempt.gaps_text(2)
                    ),
                    _ => format!(
                        "That is a spin, but it clears {cleared}.{} The T has to end up pointing down.",
                        attempt.gaps_text(2)
                    ),
                };
                wrong(sentence, &[outline(), attempt.gaps(2)])
            }
            Goal::FourLines if any(|feat| feat.lines == 4) => Ruling::right("Four lines at once: a Tetris."),
            Goal::FourLines => wrong(
                match lines {
                    4.. => {
                        "The lines did not go all at once. Keep the I until the other columns are four high."
                            .to_owned()
                    }
                    _ => format!("That clears {cleared} of 4.{}", attempt.gaps_text(4)),
                },
                &[attempt.gaps(4)],
            ),
        })
    }
}

impl Attempt<'_> {
    /// The empty cells in what is left of the drill's lowest `rows`.
    fn unfilled(&self, rows: u32) -> Vec<(i32, i32)> {
        let gone: usize = self.placed.iter().rev().skip(1).map(|(_, feat)| feat.lines).sum();
        let cells = (0..WIDTH).flat_map(|x| (0..rows as i32 - gone as i32).map(move |y| (x, y)));
        cells.filter(|&cell| self.after.well.is_free(cell)).collect()
    }

    fn gaps(&self, rows: u32) -> Marks {
        let holes = self.after.well.holes();
        let (covered, open): (Vec<_>, Vec<_>) =
            self.unfilled(rows).into_iter().partition(|it| holes.contains(it));
        [marks::on_cells(&covered, HOLE), marks::on_cells(&open, GAP)].concat()
    }

    /// A sentence with a space before it, or nothing.
    fn gaps_text(&self, rows: u32) -> String {
        let mut columns: Vec<String> = self.unfilled(rows).iter().map(|(x, _)| (x + 1).to_string()).collect();
        columns.dedup();
        match &*columns {
            [] => String::new(),
            [only] => format!(" Column {only} still has a gap."),
            [others @ .., last] => format!(" Columns {} and {last} still have gaps.", others.join(", ")),
        }
    }
}

fn outline_in(marks: &Marks) -> impl Iterator<Item = (usize, String)> {
    marks.iter().filter(|(_, name)| name.starts_with(OUTLINE)).cloned()
}

fn rule_on_keys(drill: &Drill, attempt: &Attempt, piece: Piece) -> Option<Ruling> {
    let presses = &attempt.after.technique.presses;
    let (used, means) = (presses.keys(), Key::means(presses.has_dragged()));
    let is_on_outline = |piece| marks::outline(piece).iter().all(|mark| drill.marks.contains(mark));
    let routes = routes(&attempt.before.well, attempt.before.piece(), &means);
    let best = routes.into_iter().find(|route| is_on_outline(route.landing))?.keys;
    let enough = format!("It takes only {}: {}.", best.len(), named(&best));
    let count = counted(used.len(), "key", "keys");
    let sentence = if !is_on_outline(piece) {
        let fewest = counted(best.len(), "key", "keys");
        format!(
            "The {} landed {}, off the outline. That takes {fewest}: {}.",
            piece.shape.letter(),
            whereabouts(piece),
            named(&best)
        )
    } else if used.len() <= best.len() {
        let sentence = format!("{count}, and it cannot be done in fewer.");
        return Some(Ruling { marks: drill.marks.clone(), ..Ruling::right(sentence) });
    } else if used.len() <= MOST_KEYS_NAMED {
        format!("The right place, but in {count}: {}. {enough}", named(&used))
    } else {
        format!("The right place, but in {count}. {enough}")
    };
    Some(Ruling { marks: [drill.marks.clone(), marks::route(&best)].concat(), ..Ruling::wrong(sentence) })
}

pub fn named(keys: &[Key]) -> String {
    keys.iter().map(|key| key.name()).collect::<Vec<_>>().join(", ")
}
