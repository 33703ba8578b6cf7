//! Suits and cards, with their names and their two-letter notation.

use std::fmt;

pub const KING: u8 = 13;

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

/// Each suit's sign as path data: centred, and about 20 across.
#[cfg(any(test, feature = "app"))]
pub const PIPS: [&str; 4] = [
    "M-3.5-2A5.2 5.2 0 1 1 3.5-2 5.2 5.2 0 1 1 1 4.5Q1 8 4 11h-8Q-1 8-1 4.5A5.2 5.2 0 1 1-3.5-2",
    "M0-11Q4-5 9 0 4 5 0 11-4 5-9 0-4-5 0-11",
    "M0-11C4-6 10-3 10 2c0 5-6 6-9 3q0 3 3 6h-8q3-3 3-6c-3 3-9 2-9-3C-10-3-4-6 0-11",
    "M0 10C-4 5-10 1-10-4c0-7 8-8 10-2 2-6 10-5 10 2C10 1 4 5 0 10",
];

/// The colours alternate, which the solver's bit sets rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Spades,
    Hearts,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Self::Clubs, Self::Diamonds, Self::Spades, Self::Hearts];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn letter(self) -> char {
        ['C', 'D', 'S', 'H'][self.index()]
    }

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "spades", "hearts"][self.index()]
    }

    pub fn from_letter(letter: u8) -> Option<Suit> {
        Self::ALL.into_iter().find(|suit| suit.letter() == char::from(letter.to_ascii_uppercase()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// From 1, the ace, to `KING`.
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    /// The 52 cards, in the order of `index`.
    pub fn deck() -> [Card; 52] {
        std::array::from_fn(|index| Card { rank: (index % 13) as u8 + 1, suit: Suit::ALL[index / 13] })
    }

    pub fn index(self) -> usize {
        self.suit.index() * 13 + usize::from(self.rank) - 1
    }

    /// Whether it may lie on `parent` in a column.
    pub fn builds_on(self, parent: Card) -> bool {
        self.rank + 1 == parent.rank && self.suit.is_red() != parent.suit.is_red()
    }

    /// As `queen of hearts`.
    pub fn name(self) -> String {
        const RANKS: [&str; 13] =
            ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
        format!("{} of {}", RANKS[usize::from(self.rank) - 1], self.suit.name())
    }

    /// Reads `TH`, and also `th` and `10H`.
    pub fn read(token: &str) -> Option<Card> {
        let (rank, suit) = match *token.as_bytes() {
            [b'1', b'0', suit] => (b'T', suit),
            [rank, suit] => (rank.to_ascii_uppercase(), suit),
            _ => return None,
        };
        let rank = RANK_LETTERS.iter().position(|&letter| letter == rank)? as u8 + 1;
        Some(Card { rank, suit: Suit::from_letter(suit)? })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(RANK_LETTERS[usize::from(self.rank) - 1]), self.suit.letter())
    }
}
