//! Seeded damage to text, and the loop that feeds it to a target.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::play::Rng;

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "8",
    "9",
    "15",
    "52",
    "81",
    "127",
    "255",
    "256",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "4294967296",
    "-1",
];
const PIECES: [&str; 18] = [
    " ", ":", ",", "-", "=", "&", "%", "%FF", "\"", "\\", "{", "}", "[", "null", "é", "😀", "\0", "\u{feff}",
];

/// `text` with one to three changes.
pub fn mutate(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let at = rng.index(letters.len() + 1);
        let end = (at + rng.index(6)).min(letters.len());
        let reach = |within: fn(&char) -> bool, from: usize| {
            let before = letters[..from].iter().rev().take_while(|letter| within(letter)).count();
            from - before..from + letters[from..].iter().take_while(|letter| within(letter)).count()
        };
        let is_in_word = |letter: &char| *letter != ' ';
        let (range, new): (_, Vec<char>) = match rng.below(9) {
            0 => (at..letters.len(), Vec::new()),
            1 => (at..end, Vec::new()),
            2 => (at..end, rng.pick(&PIECES).unwrap().chars().collect()),
            3 => (at..end.min(at + 1), vec![char::from(32 + rng.below(95) as u8)]),
            4 => (at..end.min(at + 1), rng.pick(&letters).copied().into_iter().collect()),
            5 => (reach(char::is_ascii_digit, at), rng.pick(&NUMBERS).unwrap().chars().collect()),
            6 => (reach(char::is_ascii_digit, at), rng.below(20).to_string().chars().collect()),
            7 => (at..at, letters[at..end].repeat(rng.index(40))),
            _ => (reach(is_in_word, at), letters[reach(is_in_word, rng.index(letters.len() + 1))].to_vec()),
        };
        letters.splice(range, new);
    }
    letters.into_iter().collect()
}

/// Runs `rounds` seeds, or fresh ones for `FUZZ_SECONDS` if that is set. `target` says whether its
/// input was accepted: some must be, and some not, or the inputs are not testing anything.
pub fn fuzz(name: &str, rounds: u32, mut target: impl FnMut(&mut Rng) -> bool) {
    let seconds = std::env::var("FUZZ_SECONDS").ok().map(|seconds| seconds.parse().unwrap());
    let started = Instant::now();
    let (mut seed, mut accepted) = (0, 0);
    while seed < rounds || seconds.is_some_and(|seconds| started.elapsed() < Duration::from_secs(seconds)) {
        let outcome = catch_unwind(AssertUnwindSafe(|| target(&mut Rng::new(seed))));
        accepted += u32::from(outcome.unwrap_or_else(|_| panic!("{name} failed at seed {seed}")));
        seed += 1;
    }
    println!("{name}: {seed} inputs, {accepted} accepted");
    assert!(0 < accepted && accepted < seed, "{name}: {accepted} of {seed} inputs were accepted");
}
