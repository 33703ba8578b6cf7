//! A five-letter word, and the judging of one against another.

use std::fmt::{self, Write};

pub const LENGTH: usize = 5;

/// Five capital letters. It need not be in any list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word([u8; LENGTH]);

/// In order of how much it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

pub type Marks = [Mark; LENGTH];

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Present => "present",
            Self::Correct => "correct",
        }
    }
}

impl Word {
    /// Takes either case.
    pub fn new(letters: [u8; LENGTH]) -> Option<Word> {
        letters
            .iter()
            .all(u8::is_ascii_alphabetic)
            .then(|| Word(letters.map(|byte| byte.to_ascii_uppercase())))
    }

    pub fn parse(text: &str) -> Option<Word> {
        Word::new(text.as_bytes().try_into().ok()?)
    }

    pub fn letters(self) -> [u8; LENGTH] {
        self.0
    }

    /// Exact matches claim their letters first. What is left of the answer goes to the other places
    /// from left to right, so a letter is never marked more often than the answer has it.
    pub fn judge(self, answer: Word) -> Marks {
        let mut marks = [Mark::Absent; LENGTH];
        let mut unclaimed = [0u8; 32];
        for (place, mark) in marks.iter_mut().enumerate() {
            if self.0[place] == answer.0[place] {
                *mark = Mark::Correct;
            } else {
                unclaimed[usize::from(answer.0[place] % 32)] += 1;
            }
        }
        for (place, mark) in marks.iter_mut().enumerate() {
            let left = &mut unclaimed[usize::from(self.0[place] % 32)];
            if *mark == Mark::Absent && *left > 0 {
                *left -= 1;
                *mark = Mark::Present;
            }
        }
        marks
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| out.write_char(char::from(letter)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wordle::lists::{Guesses, answers};
    use crate::play::Rng;

    fn judged(guess: &str, answer: &str) -> String {
        let marks = Word::parse(guess).unwrap().judge(Word::parse(answer).unwrap());
        marks.iter().map(|&mark| ['-', 'Y', 'G'][mark as usize]).collect()
    }

    /// A second judge with no passes and no running tally: a misplaced letter is present if fewer
    /// misplaced copies stand before it than the answer has unmatched ones.
    fn judged_by_counting(guess: &str, answer: &str) -> String {
        let pairs: Vec<(char, char)> = guess.chars().zip(answer.chars()).collect();
        let mark = |(place, &(letter, wanted)): (usize, &(char, char))| {
            let earlier = pairs[..place].iter().filter(|(g, a)| g != a && *g == letter).count();
            let unmatched = pairs.iter().filter(|(g, a)| g != a && *a == letter).count();
            match (letter == wanted, earlier < unmatched) {
                (true, _) => 'G',
                (false, true) => 'Y',
                (false, false) => '-',
            }
        };
        pairs.iter().enumerate().map(mark).collect()
    }

    #[test]
    fn repeated_letters() {
        for (answer, guess, marks) in [
            ("THOSE", "GEESE", "---GG"),
            ("WEDGE", "DODGE", "--GGG"),
            ("DREAD", "ADDED", "YY-YG"),
            ("ABBEY", "EERIE", "Y----"),
            ("ABBEY", "abbey", "GGGGG"),
        ] {
            assert_eq!(judged(guess, answer), marks, "{guess} for {answer}");
        }
    }

    #[test]
    fn two_judges_agree_on_a_sample_of_real_words() {
        let (answers, guesses, mut rng) = (answers(), Guesses::shipped().suggestions(), Rng::new(4));
        for _ in 0..300_000 {
            let (guess, answer) =
                (rng.pick(&guesses).unwrap().to_string(), rng.pick(&answers).unwrap().to_string());
            assert_eq!(judged(&guess, &answer), judged_by_counting(&guess, &answer), "{guess} for {answer}");
        }
    }

    #[test]
    fn two_judges_agree_on_every_pair_over_three_letters() {
        let words: Vec<String> = (0..243)
            .map(|n| [1, 3, 9, 27, 81].iter().map(|unit| ['A', 'M', 'Z'][n / unit % 3]).collect())
            .collect();
        for guess in &words {
            for answer in &words {
                assert_eq!(judged(guess, answer), judged_by_counting(guess, answer), "{guess} for {answer}");
            }
        }
    }

    #[test]
    fn only_five_letters_make_a_word() {
        for text in ["", "four", "sixsix", "caf\u{e9}", "ab1de", "ab de"] {
            assert_eq!(Word::parse(text), None, "{text}");
        }
    }
}
