//! Logistic regression by Newton's method, for fitting the weights.

use super::tables::WEIGHTS;

const STEPS: usize = 6;

pub struct Example {
    /// The terms that are not zero, as `(weight's index, how many times it counts)`.
    terms: Vec<(u8, i16)>,
    /// The probability that the weighted sum should predict.
    target: f32,
}

impl Example {
    pub fn new(counts: &[i16; WEIGHTS], target: f64) -> Self {
        let terms = (0..=u8::MAX).zip(*counts).filter(|&(_, count)| count != 0).collect();
        Self { terms, target: target as f32 }
    }
}

pub fn probability(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// `scale` is the weight that stands for odds of e to 1. `stiffness` holds rare terms near `guess`.
pub fn fit(examples: &[Example], guess: &[i16; WEIGHTS], scale: f64, stiffness: f64) -> [i16; WEIGHTS] {
    let guess = guess.map(|weight| f64::from(weight) / scale);
    // Newton's method can overshoot from a confident start, but not from zero.
    let mut weights = [0.0; WEIGHTS];
    for _ in 0..STEPS {
        // The curvature, with the slope as a last column.
        let mut system = vec![[0.0; WEIGHTS + 1]; WEIGHTS];
        for (at, row) in system.iter_mut().enumerate() {
            row[at] = stiffness;
            row[WEIGHTS] = stiffness * (guess[at] - weights[at]);
        }
        for example in examples {
            let terms = || example.terms.iter().map(|&(at, count)| (usize::from(at), f64::from(count)));
            let predicted = probability(terms().map(|(at, count)| weights[at] * count).sum());
            for (at, count) in terms() {
                let (row, curve) = (&mut system[at], count * predicted * (1.0 - predicted));
                row[WEIGHTS] += count * (f64::from(example.target) - predicted);
                terms().for_each(|(other, times)| row[other] += curve * times);
            }
        }
        eliminate(&mut system);
        for (at, row) in system.iter().enumerate() {
            weights[at] += row[WEIGHTS] / row[at];
        }
    }
    weights.map(|weight| (weight * scale).round() as i16)
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn eliminate(system: &mut [[f64; WEIGHTS + 1]]) {
    for at in 0..system.len() {
        let pivot = system[at];
        for (_, row) in system.iter_mut().enumerate().filter(|(other, _)| *other != at) {
            let factor = row[at] / pivot[at];
            row.iter_mut().zip(pivot).for_each(|(value, above)| *value -= factor * above);
        }
    }
}
