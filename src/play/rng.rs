//! The one source of chance. A seed gives the same numbers on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Ranges and the shuffle are our own, because `rand` may change its own in any minor version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences of a seed.
    pub fn stream(seed: u32, stream: u32) -> Self {
        let both = u64::from(stream) << 32 | u64::from(seed);
        Self(Xoshiro256PlusPlus::seed_from_u64(both))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// A number in `0..bound`, or 0 if `bound` is 0. The bias is below `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.next_u32()) / 4_294_967_296.0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // A separate implementation of SplitMix64 and xoshiro256++ gives the same values.
    #[test]
    fn golden_values() {
        let mut rng = Rng::new(1);
        assert_eq!([(); 2].map(|()| rng.next_u32()), [3_485_847_679, 3_208_790_322]);
        assert_eq!([(); 5].map(|()| rng.below(6)), [0, 4, 1, 3, 5]);
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
        Rng::stream(7, 3).shuffle(&mut cards);
        assert_eq!(cards, [4, 3, 1, 2, 6, 5, 0, 7]);
    }

    #[test]
    fn a_range_gives_both_its_ends_and_nothing_else() {
        let mut rng = Rng::new(2);
        let drawn: Vec<i32> = (0..200).map(|_| rng.between(-2, 3)).collect();
        assert_eq!((drawn.iter().min(), drawn.iter().max()), (Some(&-2), Some(&3)));
        assert_eq!(rng.pick::<u8>(&[]), None);
    }
}
