//! Sets of cards as bits: a lane of 16 for each suit, with the ace lowest.

use crate::games::solitaire::card::{Card, Suit};

pub type Set = u64;

pub const ACES: Set = 0x0001_0001_0001_0001;
pub const KINGS: Set = ACES << 12;
pub const DECK: Set = ACES * 0x1FFF;

pub fn only(card: Card) -> Set {
    1 << (card.suit.index() * 16 + usize::from(card.rank) - 1)
}

/// The bit number of the set's first card.
pub fn place(set: Set) -> usize {
    set.trailing_zeros() as usize % 64
}

pub fn first_card(set: Set) -> Card {
    Card { rank: (place(set) % 16) as u8 + 1, suit: Suit::ALL[place(set) / 16] }
}

/// Each card as a set of its own.
pub fn each(mut set: Set) -> impl Iterator<Item = Set> {
    std::iter::from_fn(move || {
        let card = set & set.wrapping_neg();
        set ^= card;
        (card != 0).then_some(card)
    })
}

/// The whole suit of one card.
pub fn suit_of(card: Set) -> Set {
    0x1FFF << (place(card) & 48)
}

/// A card's twin has its rank and colour.
pub fn twins(set: Set) -> Set {
    set.rotate_left(32)
}

fn pairs(set: Set) -> Set {
    set & twins(set)
}

fn with_twins(set: Set) -> Set {
    set | twins(set)
}

/// The cards on which these may lie in a column.
pub fn parents(set: Set) -> Set {
    with_twins(set).rotate_left(17) & DECK
}

/// The cards that may lie on these in a column.
pub fn children(set: Set) -> Set {
    with_twins(set).rotate_right(17) & DECK
}

/// The twins of which `holders` has too few for all of `riders` to lie on.
pub fn lacking(holders: Set, riders: Set) -> Set {
    parents(riders) & !with_twins(holders) | parents(pairs(riders)) & !pairs(holders)
}

/// The twins of which one is still uncovered when all of `riders` lie on `holders`.
pub fn uncovered(holders: Set, riders: Set) -> Set {
    with_twins(holders) & !parents(riders) | pairs(holders) & !parents(pairs(riders))
}
