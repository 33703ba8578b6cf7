//! A run as `<version>.<data>.<check>`. What predicts what is frozen: links depend on it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use constriction::stream::queue::{DefaultRangeDecoder, DefaultRangeEncoder};

use super::coder::{Coder, Tape};
use super::run::{LONGEST_MOVES, MOST_MOVES, MOST_TICKS};
use super::{Fault, SentRun};
use crate::progress::Tally;
use crate::progress::format::fingerprint;

const VERSION: u32 = 1;
/// In characters of data. Every browser takes an address of this length.
pub(super) const LONGEST_PACKED: usize = 60_000;
const CHECK_DIGITS: usize = 8;
/// The first words of a run get a number each, and any others are spelt out every time.
const MOST_WORDS: usize = 32;
/// Several times a move that notes every candidate of a Sudoku.
const LONGEST_WORD: usize = 8192;
/// A pointer that is heard of again within this many ticks is taken to keep its speed.
const STROKE_TICKS: u32 = 4;

// The kinds of move, which the known words follow.
const SPELT: u32 = 0;
const PLACE: u32 = 1;
const FIRST_WORD: u32 = 2;

// The kinds of number.
const HEADING: u32 = 0;
const KIND: u32 = 1;
const WAIT: u32 = 2;
const STRAY: u32 = 3;
const LETTER: u32 = 4;

impl SentRun {
    /// `None` if it is past the limits.
    pub(in crate::progress) fn pack(&self) -> Option<String> {
        let is_within_limits =
            self.ticks <= MOST_TICKS && self.moves.len() <= LONGEST_MOVES && self.count() <= MOST_MOVES;
        is_within_limits.then(|| self.pack_whatever_its_length())?
    }

    fn count(&self) -> u32 {
        self.moves.split_ascii_whitespace().count() as u32
    }

    pub(super) fn pack_whatever_its_length(&self) -> Option<String> {
        let SentRun { rules, ticks, tally: Tally { ms, undos, hints, wasted }, .. } = *self;
        let mut model = Model::new(Tape::Writing(DefaultRangeEncoder::new()));
        model.heading([self.count(), rules, ticks, ms, undos, hints, wasted])?;
        for token in self.moves.split_ascii_whitespace() {
            let (wait, word) = if ticks > 0 { token.split_once(':')? } else { ("0", token) };
            model.step((ticks > 0).then_some(wait.parse().ok()?), word)?;
        }
        let Tape::Writing(encoder) = model.coder.tape else { return None };
        let bytes: Vec<u8> = encoder.into_compressed().ok()?.into_iter().flat_map(u32::to_be_bytes).collect();
        let data = URL_SAFE_NO_PAD.encode(bytes);
        (data.len() <= LONGEST_PACKED).then(|| sealed(&data))
    }

    /// Whatever follows the check is ignored.
    pub(in crate::progress) fn unpack(packed: &str) -> Result<SentRun, Fault> {
        let bytes = URL_SAFE_NO_PAD.decode(unsealed(packed)?).map_err(|_| Fault::Damaged)?;
        let words: Vec<u32> = bytes.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word)).collect();
        let decoder = DefaultRangeDecoder::from_compressed(words).map_err(|_| Fault::Damaged)?;
        let mut model = Model::new(Tape::Reading(decoder));
        let [count, rules, ticks, ms, undos, hints, wasted] = model.heading([0; 7]).ok_or(Fault::Damaged)?;
        if count > MOST_MOVES || ticks > MOST_TICKS {
            return Err(Fault::TooLong);
        }
        let mut moves = String::new();
        for _ in 0..count {
            let (wait, word) = model.step((ticks > 0).then_some(0), "").ok_or(Fault::Damaged)?;
            let gap = if moves.is_empty() { "" } else { " " };
            moves += &wait.map_or_else(|| format!("{gap}{word}"), |wait| format!("{gap}{wait}:{word}"));
            if moves.len() > LONGEST_MOVES {
                return Err(Fault::TooLong);
            }
        }
        Ok(SentRun { rules, moves, ticks, tally: Tally { ms, undos, hints, wasted } })
    }
}

/// The check comes last, so that a link ends in nothing that an app takes for punctuation.
pub(super) fn sealed(data: &str) -> String {
    format!("{VERSION}.{data}.{:0CHECK_DIGITS$x}", fingerprint(data))
}

fn unsealed(packed: &str) -> Result<&str, Fault> {
    let mut parts = packed.split('.');
    let (version, data) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let check = parts.next().and_then(|rest| rest.get(..CHECK_DIGITS));
    match (version.parse::<u32>(), check) {
        (Ok(version), _) if version > VERSION => Err(Fault::Newer),
        _ if data.len() > LONGEST_PACKED => Err(Fault::TooLong),
        (_, None) => Err(Fault::Cut),
        (Ok(VERSION), Some(check)) if u32::from_str_radix(check, 16) == Ok(fingerprint(data)) => Ok(data),
        _ => Err(Fault::Damaged),
    }
}

/// What the moves so far say about the next. As in `Coder`, each method both writes and reads.
struct Model {
    coder: Coder,
    words: Vec<String>,
    /// The latest first.
    kinds: [u32; 3],
    wait: u32,
    place: u16,
    stride: i16,
}

impl Model {
    fn new(tape: Tape) -> Model {
        Model { coder: Coder::new(tape), words: Vec::new(), kinds: [0; 3], wait: 0, place: 0, stride: 0 }
    }

    fn heading(&mut self, mut numbers: [u32; 7]) -> Option<[u32; 7]> {
        for number in &mut numbers {
            *number = self.coder.number(&[HEADING], *number)?;
        }
        Some(numbers)
    }

    /// One move, which in real time has the ticks since the one before.
    fn step(&mut self, wait: Option<u32>, word: &str) -> Option<(Option<u32>, String)> {
        let place = word.parse::<u16>().ok().filter(|place| place.to_string() == word);
        let known = self.words.iter().position(|known| known == word).map(|index| FIRST_WORD + index as u32);
        let [last, second, third] = self.kinds;
        let kind = place.map(|_| PLACE).or(known).unwrap_or(SPELT);
        let kind = self.coder.number(&[KIND, last, second, third], kind)?;
        self.kinds = [kind, last, second];
        if let Some(wait) = wait {
            self.wait = self.coder.number(&[WAIT, kind, last, magnitude(self.wait)], wait)?;
        }
        let word = match kind {
            SPELT => self.spelt(word)?,
            PLACE => self.place(place.unwrap_or(0))?.to_string(),
            _ => self.words.get((kind - FIRST_WORD) as usize)?.clone(),
        };
        Some((wait.map(|_| self.wait), word))
    }

    /// A move that is a number, such as where a pointer is, goes as how far it strays from its course.
    fn place(&mut self, place: u16) -> Option<u16> {
        let stride = if self.wait <= STROKE_TICKS { self.stride } else { 0 };
        let expected = self.place.wrapping_add_signed(stride);
        // Mirrored, a move to the left teaches about those to the right.
        let side = if self.stride < 0 { -1 } else { 1 };
        let stray = (place.wrapping_sub(expected) as i16).wrapping_mul(side);
        let context = [STRAY, magnitude(stride.unsigned_abs().into()), magnitude(self.wait)];
        let folded = self.coder.number(&context, u32::from((stray << 1 ^ stray >> 15) as u16))?;
        let stray = (folded >> 1) as i16 ^ -((folded & 1) as i16);
        let place = expected.wrapping_add_signed(stray.wrapping_mul(side));
        (self.place, self.stride) = (place, place.wrapping_sub(self.place) as i16);
        Some(place)
    }

    /// Letter by letter, and then a 0.
    fn spelt(&mut self, word: &str) -> Option<String> {
        let (mut given, mut found) = (word.bytes(), String::new());
        loop {
            let first = found.bytes().next().unwrap_or(0);
            let context = [LETTER, found.len().min(7) as u32, first.into()];
            match u8::try_from(self.coder.number(&context, given.next().unwrap_or(0).into())?).ok()? {
                0 if !found.is_empty() => break,
                letter if letter.is_ascii_graphic() && found.len() < LONGEST_WORD => {
                    found.push(letter.into())
                }
                _ => return None,
            }
        }
        if self.words.len() < MOST_WORDS {
            self.words.push(found.clone());
        }
        Some(found)
    }
}

/// How many binary digits it has.
fn magnitude(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}
