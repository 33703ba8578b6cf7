//! The word lists, the word that a seed deals, and the choice of a word that the player has not met.

use crate::play::{Options, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    General,
    Animals,
    Countries,
    Tech,
}

/// `(link value, label)`, in the order of `Category::ALL`.
pub const CATEGORY_NAMES: [(&str, &str); 4] =
    [("general", "General"), ("animals", "Animals"), ("countries", "Countries"), ("tech", "Tech")];

impl Category {
    pub const ALL: [Category; 4] = [Self::General, Self::Animals, Self::Countries, Self::Tech];

    pub fn named(name: &str) -> Option<Category> {
        Self::ALL.into_iter().find(|category| category.name() == name)
    }

    pub fn of(options: &Options) -> Category {
        Self::named(options.get("category")).unwrap_or(Self::General)
    }

    pub fn name(self) -> &'static str {
        CATEGORY_NAMES[self as usize].0
    }

    pub fn label(self) -> &'static str {
        CATEGORY_NAMES[self as usize].1
    }

    /// A seed names a line, so a list keeps its length and a withdrawn word is replaced in its place.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        match self {
            Self::General => include_str!("words/general.txt"),
            Self::Animals => include_str!("words/animals.txt"),
            Self::Countries => include_str!("words/countries.txt"),
            Self::Tech => include_str!("words/tech.txt"),
        }
        .lines()
    }

    pub fn deal(self, seed: u32) -> String {
        let word = self.words().nth(line_of(seed, self.words().count())).unwrap_or_default();
        format!("{}:{word}", self.name())
    }

    /// The first seed from `seed` on whose word is not in `met`, which is brought up to date.
    ///
    /// `met` has a character for each line of the list: `x` once it has been dealt. When all are used
    /// up it starts afresh, but never with the word that came last.
    pub fn fresh_seed(self, mut seed: u32, met: &mut String) -> u32 {
        const DEALT: u8 = b'x';
        const LATEST: u8 = b'X';
        const UNMET: u8 = b'.';

        let length = self.words().count();
        let mut marks: Vec<u8> = met.bytes().chain(std::iter::repeat(UNMET)).take(length).collect();
        let latest = marks.iter().position(|&mark| mark == LATEST);
        let used_up = !marks.contains(&UNMET);
        for mark in &mut marks {
            *mark = if used_up || *mark == UNMET { UNMET } else { DEALT };
        }
        while marks[line_of(seed, length)] != UNMET || latest == Some(line_of(seed, length)) {
            seed = seed.wrapping_add(1);
        }
        marks[line_of(seed, length)] = LATEST;
        *met = marks.into_iter().map(char::from).collect();
        seed
    }
}

fn line_of(seed: u32, length: usize) -> usize {
    Rng::new(seed).index(length)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn golden_deals() {
        assert_eq!(Category::ALL.map(|category| category.words().count()), [167, 141, 144, 130]);
        assert_eq!(
            Category::ALL.map(|category| category.deal(1)),
            ["general:SUBMARINE", "animals:SHRIMP", "countries:SEYCHELLES", "tech:SMARTWATCH"]
        );
    }

    #[test]
    fn no_word_repeats_until_its_category_is_used_up() {
        for category in Category::ALL {
            let (mut rng, mut met, mut last) = (Rng::new(7), String::new(), String::new());
            for _round in 0..4 {
                let mut dealt = BTreeSet::new();
                for _ in category.words() {
                    let deal = category.deal(category.fresh_seed(rng.next_u32(), &mut met));
                    assert_ne!(deal, last);
                    assert!(dealt.insert(deal.clone()), "{deal} came twice");
                    last = deal;
                }
            }
        }
    }

    #[test]
    fn a_damaged_memory_still_deals() {
        for mut met in ["é😀".repeat(200), "X".repeat(500), "x".to_owned()] {
            Category::Tech.fresh_seed(u32::MAX, &mut met);
            assert_eq!((met.len(), met.matches('X').count()), (Category::Tech.words().count(), 1));
        }
    }
}
