//! Which word a day, a seed or a challenge link stands for.

use super::lists::answers;
use super::word::{LENGTH, Word};
use crate::play::{Day, Origin, Refusal, Rng, Setup};

/// Days and seeds name only these first lines of the answer list, however it grows.
const DEALT_LINES: usize = 1937;
const CALENDAR_SEED: u32 = 20_240_101;

pub fn answer_for(setup: &Setup) -> Result<Word, Refusal> {
    let line = match &setup.origin {
        Origin::Custom(code) => {
            return read_challenge(code).ok_or_else(|| "The link’s secret is damaged or cut short.".into());
        }
        Origin::Daily(day) => line_of_day(*day),
        Origin::Own | Origin::Seeded => Rng::new(setup.seed).index(DEALT_LINES),
    };
    answers().get(line).copied().ok_or_else(|| "The answer list is incomplete.".into())
}

/// Each cycle of days goes once through the lines, in an order of its own that no word affects.
fn line_of_day(day: Day) -> usize {
    let elapsed = day.0.wrapping_sub(Day::FIRST.0);
    let (cycle, place) = (elapsed.div_euclid(DEALT_LINES as i32), elapsed.rem_euclid(DEALT_LINES as i32));
    let mut lines: Vec<usize> = (0..DEALT_LINES).collect();
    Rng::stream(CALENDAR_SEED, cycle as u32).shuffle(&mut lines);
    lines[place as usize]
}

// A challenge is the word's number in base 26, times an odd constant modulo 2^40. That hides it from a
// glance, and since words fill one part in 90,000 of that range, a mistyped code is all but surely refused.
const CODE_DIGITS: usize = 10;
const CODE_MASK: u64 = (1 << (4 * CODE_DIGITS)) - 1;
const SCRAMBLE: u64 = 0x9e_3779_b97f;
const UNSCRAMBLE: u64 = 0x4c_19bc_067f;

pub fn write_challenge(word: Word) -> String {
    let number = word.letters().iter().fold(0, |number, letter| number * 26 + u64::from(letter - b'A'));
    format!("{:010x}", (number + 1).wrapping_mul(SCRAMBLE) & CODE_MASK)
}

fn read_challenge(code: &str) -> Option<Word> {
    // Messaging apps often take the full stop after a link for a part of it.
    let code = code.trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let scrambled = u64::from_str_radix(code, 16).ok().filter(|_| code.len() == CODE_DIGITS)?;
    let mut number = (scrambled.wrapping_mul(UNSCRAMBLE) & CODE_MASK).checked_sub(1)?;
    let mut letters = [0; LENGTH];
    for letter in letters.iter_mut().rev() {
        *letter = b'A' + (number % 26) as u8;
        number /= 26;
    }
    Word::new(letters).filter(|_| number == 0)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::play::Options;

    fn dealt(origin: Origin, seed: u32) -> String {
        answer_for(&Setup { origin, seed, options: Options::default() }).unwrap().to_string()
    }

    fn cycle(number: i32) -> Vec<usize> {
        let days = DEALT_LINES as i32;
        (0..days).map(|day| line_of_day(Day::FIRST.plus(number * days + day))).collect()
    }

    #[test]
    fn golden_deals() {
        let days = ["2024-01-01", "2026-03-08", "2026-03-09", "2026-03-10", "2040-01-01"];
        assert_eq!(
            days.map(|date| dealt(Origin::Daily(Day::parse(date).unwrap()), 0)),
            ["BRING", "SMITH", "RAVEL", "NURSE", "BRAND"]
        );
        assert_eq!([0, 1, u32::MAX].map(|seed| dealt(Origin::Seeded, seed)), ["FLAKY", "SPRAY", "POWER"]);
        assert_eq!(write_challenge(Word::parse("cynic").unwrap()), "a83f9f0d79");
    }

    #[test]
    fn each_cycle_deals_every_line_once_in_a_new_order() {
        let (first, second) = (cycle(0), cycle(1));
        for lines in [&first, &second] {
            assert_eq!(lines.iter().copied().collect::<BTreeSet<_>>(), (0..DEALT_LINES).collect());
        }
        assert!(first.iter().zip(&second).filter(|(one, other)| one == other).count() < 10);
    }

    /// Adding or removing a line before the end would move these. Replacing a word in its place does not.
    #[test]
    fn mending_the_list_has_moved_no_word() {
        let answers = answers();
        assert_eq!(
            [0, 500, 1000, 1500, DEALT_LINES - 1].map(|line| answers[line].to_string()),
            ["ABACK", "DRESS", "MASON", "SMACK", "ZEBRA"]
        );
    }

    #[test]
    fn a_challenge_reads_back_as_people_pass_it_on() {
        let extremes = ["aaaaa", "zzzzz"].map(|text| Word::parse(text).unwrap());
        for word in answers().into_iter().chain(extremes) {
            let code = write_challenge(word);
            for passed_on in [code.clone(), code.to_uppercase(), format!(" {code}).")] {
                assert_eq!(read_challenge(&passed_on), Some(word));
            }
        }
    }

    #[test]
    fn a_challenge_with_a_wrong_or_missing_digit_is_refused() {
        for word in answers().into_iter().step_by(20) {
            let code = write_challenge(word);
            for place in 0..CODE_DIGITS {
                assert_eq!(read_challenge(&code[..place]), None);
                for digit in "0123456789abcdef".chars() {
                    let mistyped = format!("{}{digit}{}", &code[..place], &code[place + 1..]);
                    assert_eq!(read_challenge(&mistyped).is_some(), mistyped == code, "{mistyped}");
                }
            }
        }
    }
}
