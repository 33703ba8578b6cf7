//! A finger on the field as inputs: drag to move, tap to turn, flick down to drop and up to hold.

use super::input::{Held, Input};
use super::piece::Turn;

/// Distances are in cells, with y growing downwards.
type Point = (f64, f64);

const TAP_REACH: f64 = 0.45;
const TAP_MS: f64 = 400.0;
/// Cells a millisecond, over the last stretch of the stroke.
const FLICK_SPEED: f64 = 0.02;
const FLICK_MS: f64 = 120.0;
const FLICK_LENGTH: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Stroke {
    /// Where the finger has been, and when.
    trail: Vec<(Point, f64)>,
    /// From where the next step is measured.
    anchor: Point,
    is_tap: bool,
}

impl Stroke {
    pub fn new(at: Point, ms: f64) -> Stroke {
        Stroke { trail: vec![(at, ms)], anchor: at, is_tap: true }
    }

    pub fn moved(&mut self, to: Point, ms: f64) -> Vec<Input> {
        let first = self.trail[0].0;
        self.is_tap &= (to.0 - first.0).abs().max((to.1 - first.1).abs()) < TAP_REACH;
        self.trail.push((to, ms));
        let (dx, dy) = (to.0 - self.anchor.0, to.1 - self.anchor.1);
        // A step along one axis forgets the drift along the other, so a flick does not slip a column.
        if dy.abs() >= 1.0 && dy.abs() > dx.abs() {
            self.anchor = (to.0, self.anchor.1 + dy.trunc());
            vec![Input::Step(Held::Down); (dy as usize).min(20)]
        } else if dx.abs() >= 1.0 {
            self.anchor = (self.anchor.0 + dx.trunc(), to.1);
            vec![Input::Step(if dx < 0.0 { Held::Left } else { Held::Right }); (dx.abs() as usize).min(10)]
        } else {
            Vec::new()
        }
    }

    /// `at.0` counts from the middle of the field.
    pub fn lifted(&self, at: Point, ms: f64) -> Option<Input> {
        if self.is_tap {
            let turn = if at.0 < 0.0 { Turn::Anticlockwise } else { Turn::Clockwise };
            return (ms - self.trail[0].1 < TAP_MS).then_some(Input::Turn(turn));
        }
        self.trail.iter().filter(|(_, then)| ms - then <= FLICK_MS).find_map(|&(from, then)| {
            let (dx, dy) = (at.0 - from.0, at.1 - from.1);
            let is_flick = dy.abs() >= FLICK_LENGTH.max(FLICK_SPEED * (ms - then)).max(1.5 * dx.abs());
            is_flick.then_some(if dy > 0.0 { Input::Drop } else { Input::Hold })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Notation;

    #[test]
    fn strokes_become_inputs() {
        type Point = (f64, f64, f64);
        let table: [(&[Point], &str); 9] = [
            (&[(2.0, 5.0, 0.0), (2.1, 5.1, 80.0)], "X"),
            (&[(-2.0, 5.0, 0.0), (-2.0, 5.0, 80.0)], "Z"),
            (&[(2.0, 5.0, 0.0), (2.0, 5.0, 900.0)], ""),
            (&[(0.0, 5.0, 0.0), (3.2, 5.6, 100.0), (1.9, 5.9, 200.0)], ">>><"),
            (&[(0.0, 5.0, 0.0), (0.0, 6.0, 100.0), (0.0, 7.0, 200.0), (0.0, 8.0, 300.0)], "vvv"),
            (&[(0.0, 5.0, 0.0), (0.7, 7.0, 30.0), (1.4, 9.0, 60.0)], "vvvvH"),
            (&[(0.0, 5.0, 0.0), (0.0, 9.0, 40.0), (0.0, 9.0, 400.0)], "vvvv"),
            (&[(0.0, 5.0, 0.0), (-2.0, 5.0, 200.0), (-2.0, 8.0, 250.0)], "<<vvvH"),
            (&[(0.0, 9.0, 0.0), (0.0, 5.0, 60.0)], "C"),
        ];
        for (points, expected) in table {
            let (first, last) = (points[0], points[points.len() - 1]);
            let mut stroke = Stroke::new((first.0, first.1), first.2);
            let mut inputs: Vec<Input> =
                points.iter().flat_map(|&(x, y, ms)| stroke.moved((x, y), ms)).collect();
            inputs.extend(stroke.lifted((last.0, last.1), last.2));
            assert_eq!(inputs.iter().map(Input::write).collect::<String>(), expected, "{points:?}");
        }
    }
}
