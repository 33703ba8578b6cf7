//! The second dealer's dailies, which go through a list of their own in cycles.

use crate::play::{Day, Rng};

/// 2027-02-01, the first daily from the long list.
pub(super) const SECOND_DEALER: Day = Day(20_850);
const CALENDAR_SEED: u32 = 20_270_201;
/// A word changes places only within its block of this many days, so it comes back most of a cycle later.
const BLOCK_DAYS: usize = 365;

/// Days and seeds name lines, so the list keeps its length and a withdrawn word is replaced in its place.
pub(super) fn words() -> std::str::Lines<'static> {
    include_str!("words/daily.txt").lines()
}

pub(super) fn word_of(day: Day) -> &'static str {
    let mut words: Vec<&str> = words().collect();
    let (elapsed, length) = (day.0.wrapping_sub(SECOND_DEALER.0), words.len() as i32);
    Rng::new(CALENDAR_SEED).shuffle(&mut words);
    let mut of_cycle = Rng::stream(CALENDAR_SEED + 1, elapsed.div_euclid(length) as u32);
    words.chunks_mut(BLOCK_DAYS).for_each(|block| of_cycle.shuffle(block));
    words[elapsed.rem_euclid(length) as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::games::hangman::dealer::Category;

    #[test]
    fn the_words_are_plain_and_none_is_among_the_first_dealers_dailies() {
        assert!(words().all(|word| (6..=12).contains(&word.len())));
        assert!(words().flat_map(str::bytes).all(|letter| letter.is_ascii_uppercase()));
        let distinct: BTreeSet<&str> = words().chain(Category::General.words()).collect();
        assert_eq!(distinct.len(), 1660 + 167);
    }

    #[test]
    fn each_cycle_deals_every_word_in_a_new_order_and_none_comes_back_within_1296_days() {
        let length = words().count();
        let dealt: Vec<&str> = (0..3 * length as i32).map(|day| word_of(SECOND_DEALER.plus(day))).collect();
        for cycle in dealt.chunks(length) {
            assert_eq!(cycle.iter().copied().collect::<BTreeSet<_>>(), words().collect());
        }
        assert!(dealt.iter().zip(&dealt[length..]).filter(|(one, other)| one == other).count() < 30);
        let mut last_dealt = BTreeMap::new();
        for (day, word) in dealt.into_iter().enumerate() {
            assert!(last_dealt.insert(word, day).is_none_or(|before| day - before >= 1296), "{word}");
        }
    }
}
