//! Deals decks. What a seed deals is frozen: links and dailies depend on it.

use super::card::Card;
use super::solver::{Verdict, solve};
use super::table::{Deck, Draw, Table};
use crate::play::Rng;

/// The positions that the solver may visit for one deck. Nearly every deck that can be won is won in these.
const EFFORT: u64 = 30_000;

pub fn shuffled(rng: &mut Rng) -> Deck {
    let mut deck = Card::deck();
    rng.shuffle(&mut deck);
    deck
}

/// The next shuffle that the solver wins.
pub fn winnable(rng: &mut Rng, draw: Draw) -> Deck {
    loop {
        let deck = shuffled(rng);
        if accepts(&deck, draw) {
            return deck;
        }
    }
}

fn accepts(deck: &Deck, draw: Draw) -> bool {
    matches!(solve(&Table::deal(deck, draw), &mut |visited| visited < EFFORT), Verdict::Won(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::solitaire::write_deck;

    #[test]
    fn a_seed_deals_what_it_always_has() {
        assert_eq!(
            write_deck(&shuffled(&mut Rng::new(0))),
            "7S 2S 9H 5S QH 8S TS JH 8H AS 6D 7C JS TC QS 8D KD 3D QD 3S 6S 6C 4S 9D KH 6H JC 5H \
             8C 2C 9S 9C 3H QC 7H TD 2D 2H 4H 5C 3C AD 4C KC KS AH TH JD AC 5D 7D 4D"
        );
        assert_eq!(
            write_deck(&winnable(&mut Rng::new(u32::MAX), Draw::Three)),
            "8C 8D TC 2S 3H 9H 4H 3C KH 8H 5S 6H 2C QC JS TH TD QS QD TS KD JD KS 5H 5C 3S 2H 4D \
             4S 9D 2D 6D 7D 6S 6C 4C KC 9C 3D AH JH 8S 9S QH AC AS 7C 5D JC 7H AD 7S"
        );
    }

    #[test]
    fn the_same_shuffles_are_passed_over_and_most_are_accepted() {
        let passed_over = |draw| -> Vec<u32> {
            (0..400).filter(|&seed| !accepts(&shuffled(&mut Rng::new(seed)), draw)).collect()
        };
        let summary = |seeds: Vec<u32>| (seeds.len(), seeds.iter().sum::<u32>());
        assert_eq!([Draw::One, Draw::Three].map(passed_over).map(summary), [(39, 7785), (69, 14453)]);
    }

    /// Decks near the limit of effort fall the other way after a change to the search, so this pins it.
    #[test]
    fn the_search_visits_as_many_positions_as_it_always_has() {
        let mut total = 0;
        for (seed, draw) in (0..60).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
            solve(&Table::deal(&shuffled(&mut Rng::new(seed)), draw), &mut |visited| {
                total += visited;
                visited < EFFORT
            });
        }
        assert_eq!(total, 673_808);
    }
}
