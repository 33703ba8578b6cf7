//! Lists of numbers, packed as text. As JSON, ten years of dailies would not fit in a browser's storage.

use crate::play::Day;

/// Five bits a character, lowest first. The second half of the alphabet says that more follow.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn wide(&mut self, mut number: u64) {
        while number >= 32 {
            self.0.push(char::from(ALPHABET[32 + (number % 32) as usize]));
            number /= 32;
        }
        self.0.push(char::from(ALPHABET[number as usize]));
    }

    pub fn numbers(&mut self, numbers: &[u32]) {
        for &number in numbers {
            self.wide(u64::from(number));
        }
    }

    pub fn finish(mut self) -> String {
        let check = check_characters(self.0.as_bytes());
        self.0.extend(check.map(char::from));
        self.0
    }
}

/// Nearly any text is a list of numbers, so only a check shows that a character has changed.
fn check_characters(text: &[u8]) -> [u8; 3] {
    let sum = text.iter().fold(1, |sum, &byte| (sum * 131 + usize::from(byte)) % 262_139);
    [ALPHABET[sum % 64], ALPHABET[sum / 64 % 64], ALPHABET[sum / 4096]]
}

pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn checked(text: &'a str) -> Option<Self> {
        let (numbers, check) = text.as_bytes().split_last_chunk()?;
        (check_characters(numbers) == *check).then_some(Reader(numbers))
    }

    pub fn wide(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(5) {
            let digit = match *self.0.split_off_first()? {
                byte @ b'A'..=b'Z' => byte - b'A',
                byte @ b'a'..=b'z' => byte - b'a' + 26,
                byte @ b'0'..=b'9' => byte - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return None,
            };
            number |= u64::from(digit % 32) << shift;
            if digit < 32 {
                return Some(number);
            }
        }
        None
    }

    pub fn number(&mut self) -> Option<u32> {
        self.wide()?.try_into().ok()
    }

    /// A place in a list of this length.
    pub fn place(&mut self, length: usize) -> Option<usize> {
        Some(self.number()? as usize).filter(|&place| place < length)
    }

    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }
}

/// Dates are stored as the number of days skipped since the one before, the first since 1970-01-01.
#[derive(Default)]
pub struct Dates(Option<Day>);

impl Dates {
    pub fn skipped_before(&mut self, day: Day) -> u32 {
        let next = self.0.replace(day).map_or(0, |last| last.0.wrapping_add(1));
        day.0.wrapping_sub(next) as u32
    }

    pub fn after_skipping(&mut self, skipped: u32) -> Option<Day> {
        let day = match self.0 {
            Some(last) => last.0.checked_add(1)?.checked_add_unsigned(skipped)?,
            None => skipped as i32,
        };
        self.0 = Some(Day(day));
        self.0
    }
}
