//! Numbers in few bits, by learning what tends to come in which context. Frozen: links depend on it.
//!
//! Writing and reading take the same steps, through `Tape`, and so learn alike.

use std::borrow::Borrow;
use std::num::NonZeroU32;

use constriction::stream::model::{DecoderModel, EncoderModel, EntropyModel};
use constriction::stream::queue::{DefaultRangeDecoder, DefaultRangeEncoder};
use constriction::stream::{Decode, Encode};

const PRECISION: usize = 16;
const CERTAIN: u32 = 1 << PRECISION;
/// What a context has seen is kept under a hash of this many bits. Two that collide only cost length.
const SLOT_BITS: u32 = 18;
/// A wider context's estimate counts as this many bits seen in the narrower one.
const TRUST: u32 = 6;

pub enum Tape {
    Writing(DefaultRangeEncoder),
    Reading(DefaultRangeDecoder),
}

pub struct Coder {
    pub tape: Tape,
    /// How many zeros and ones have come in each context.
    seen: Vec<[u8; 2]>,
}

impl Coder {
    pub fn new(tape: Tape) -> Coder {
        Coder { tape, seen: vec![[0; 2]; 1 << SLOT_BITS] }
    }

    /// Writes `value` and gives it back, or ignores it and gives what is read. `None` if that is no number.
    ///
    /// `context` names the kind of number, and then says ever more about where it stands. The number
    /// plus 1 goes as the count of its binary digits, in unary, and then those digits.
    pub fn number(&mut self, context: &[u32], value: u32) -> Option<u32> {
        let value = u64::from(value) + 1;
        let mut digits = 0;
        while self.bit(context, [digits, 0], digits < value.ilog2())? {
            digits = Some(digits + 1).filter(|&digits| digits <= u32::BITS)?;
        }
        let mut found = 1_u64;
        for place in (0..digits).rev() {
            found =
                2 * found + u64::from(self.bit(context, [digits, found as u32], value >> place & 1 == 1)?);
        }
        u32::try_from(found - 1).ok()
    }

    fn bit(&mut self, context: &[u32], question: [u32; 2], bit: bool) -> Option<bool> {
        let slots = || {
            context.iter().scan(question.into_iter().fold(0, mix), |hash, &detail| {
                *hash = mix(*hash, detail);
                Some((*hash >> (u32::BITS - SLOT_BITS)) as usize)
            })
        };
        let chance = slots().fold(CERTAIN / 2, |wider, slot| {
            let [zeros, ones] = self.seen[slot].map(u32::from);
            (ones * CERTAIN + TRUST * wider) / (zeros + ones + TRUST)
        });
        let odds = Odds { of_one: chance.clamp(16, CERTAIN - 16) };
        let bit = match &mut self.tape {
            Tape::Writing(encoder) => encoder.encode_symbol(bit, odds).ok().map(|()| bit),
            Tape::Reading(decoder) => decoder.decode_symbol(odds).ok(),
        }?;
        for slot in slots() {
            let counts = &mut self.seen[slot];
            if counts[usize::from(bit)] == u8::MAX {
                *counts = counts.map(|count| count / 2);
            }
            counts[usize::from(bit)] += 1;
        }
        Some(bit)
    }
}

fn mix(hash: u32, detail: u32) -> u32 {
    (hash.rotate_left(15) ^ detail).wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

/// The chance of one bit, out of `CERTAIN`, as the range coder wants it.
#[derive(Clone, Copy)]
struct Odds {
    of_one: u32,
}

impl Odds {
    /// Where the bit's share of the range begins, and how wide it is.
    fn share(self, bit: bool) -> (u32, NonZeroU32) {
        let (start, width) = if bit { (0, self.of_one) } else { (self.of_one, CERTAIN - self.of_one) };
        (start, NonZeroU32::new(width).unwrap_or(NonZeroU32::MIN))
    }
}

impl EntropyModel<PRECISION> for Odds {
    type Symbol = bool;
    type Probability = u32;
}

impl EncoderModel<PRECISION> for Odds {
    fn left_cumulative_and_probability(&self, bit: impl Borrow<bool>) -> Option<(u32, NonZeroU32)> {
        Some(self.share(*bit.borrow()))
    }
}

impl DecoderModel<PRECISION> for Odds {
    fn quantile_function(&self, quantile: u32) -> (bool, u32, NonZeroU32) {
        let bit = quantile < self.of_one;
        let (start, width) = self.share(bit);
        (bit, start, width)
    }
}
