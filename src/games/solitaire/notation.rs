//! Deals and moves as text. `docs/games/solitaire.md` describes both.

use super::card::{Card, Suit};
use super::table::{Deck, Draw, Move, Source, Target};
use crate::play::Notation;

impl Draw {
    pub fn read(text: &str) -> Option<Draw> {
        match text {
            "1" => Some(Self::One),
            "3" => Some(Self::Three),
            _ => None,
        }
    }
}

pub fn write_deck(deck: &Deck) -> String {
    deck.map(|card| card.to_string()).join(" ")
}

/// Cards may be in either case, and parted by any white space or by commas.
pub fn read_deck(text: &str) -> Result<Deck, String> {
    let mut cards: Vec<Card> = Vec::new();
    for token in text.split(|c: char| c.is_whitespace() || c == ',').filter(|token| !token.is_empty()) {
        let card = Card::read(token).ok_or_else(|| {
            let shown: String = token.chars().take(12).collect();
            format!("“{shown}” is not a card: a rank of A23456789TJQK, then a suit of CDHS")
        })?;
        if cards.contains(&card) {
            return Err(format!("{card} appears twice"));
        }
        cards.push(card);
    }
    Deck::try_from(cards).map_err(|cards| format!("a deal has 52 cards, and this has {}", cards.len()))
}

/// A deal as a save holds it: the draw, then the deck.
pub fn write_deal(deck: &Deck, draw: Draw) -> String {
    format!("{} {}", draw as u8, write_deck(deck))
}

pub fn read_deal(text: &str) -> Result<(Deck, Draw), String> {
    let (draw, deck) = text.split_once(' ').unwrap_or_default();
    let draw = Draw::read(draw).ok_or("the draw is neither 1 nor 3")?;
    Ok((read_deck(deck)?, draw))
}

pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::write).collect::<Vec<String>>().join(" ")
}

pub fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_ascii_whitespace().map(Move::read).collect()
}

impl Notation for Move {
    fn write(&self) -> String {
        let Move::Shift(from, to) = *self else { return "d".to_owned() };
        let to = match to {
            Target::Foundation => "f".to_owned(),
            Target::Column(index) => (index + 1).to_string(),
        };
        match from {
            Source::Waste => format!("w-{to}"),
            Source::Foundation(suit) => format!("f{}-{to}", suit.letter()),
            Source::Column { index, count: 1 } => format!("{}-{to}", index + 1),
            Source::Column { index, count } => format!("{}-{to}:{count}", index + 1),
        }
    }

    fn read(token: &str) -> Option<Move> {
        if token == "d" {
            return Some(Move::Draw);
        }
        let (piles, count) = match token.split_once(':') {
            Some((piles, count)) => (piles, usize::from(count.parse::<u8>().ok()?)),
            None => (token, 1),
        };
        let (from, to) = piles.split_once('-')?;
        let from = match (from.as_bytes(), count) {
            (b"w", 1) => Source::Waste,
            (&[b'f', suit], 1) => Source::Foundation(Suit::from_letter(suit)?),
            (&[digit @ b'1'..=b'7'], _) => Source::Column { index: usize::from(digit - b'1'), count },
            _ => return None,
        };
        let to = match *to.as_bytes() {
            [b'f'] => Target::Foundation,
            [digit @ b'1'..=b'7'] => Target::Column(usize::from(digit - b'1')),
            _ => return None,
        };
        Some(Move::Shift(from, to))
    }
}
