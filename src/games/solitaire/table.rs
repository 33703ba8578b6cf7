//! Where the cards lie, and which moves Klondike allows.

use super::card::{Card, KING, Suit};

pub const COLUMNS: usize = 7;

/// The columns from left to right, each from its deepest card, then the stock in drawing order.
pub type Deck = [Card; 52];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    One = 1,
    Three = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Waste,
    Foundation(Suit),
    /// The top `count` cards of a column.
    Column {
        index: usize,
        count: usize,
    },
}

impl Source {
    /// How many cards move.
    pub fn count(self) -> usize {
        match self {
            Self::Column { count, .. } => count,
            Self::Waste | Self::Foundation(_) => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The one of the card's own suit.
    Foundation,
    Column(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Draws, or turns the waste over when the stock is empty.
    Draw,
    Shift(Source, Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// This card now tops the waste.
    Drew(Card),
    Redealt,
    /// `card` moved, with any cards that lay on it.
    Moved {
        card: Card,
        from: Source,
        to: Target,
    },
    Turned(Card),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// From the deepest card to the top one.
    pub cards: Vec<Card>,
    /// How many of them are face down.
    pub hidden: usize,
}

impl Column {
    pub fn face_up(&self) -> &[Card] {
        &self.cards[self.hidden..]
    }

    pub fn takes(&self, card: Card) -> bool {
        self.cards.last().map_or(card.rank == KING, |&top| card.builds_on(top))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    draw: Draw,
    columns: [Column; COLUMNS],
    /// The waste and then the stock. Drawing and redealing never change this order.
    talon: Vec<Card>,
    /// How many cards of the talon are in the waste.
    drawn: usize,
    heights: [u8; 4],
}

impl Table {
    pub fn deal(deck: &Deck, draw: Draw) -> Table {
        let columns = std::array::from_fn(|index| {
            let first = index * (index + 1) / 2;
            Column { cards: deck[first..=first + index].to_vec(), hidden: index }
        });
        Table { draw, columns, talon: deck[28..].to_vec(), drawn: 0, heights: [0; 4] }
    }

    /// All the cards in the stock.
    pub fn undealt(draw: Draw) -> Table {
        Table { draw, columns: Default::default(), talon: Card::deck().to_vec(), drawn: 0, heights: [0; 4] }
    }

    pub fn draw(&self) -> Draw {
        self.draw
    }

    pub fn columns(&self) -> &[Column; COLUMNS] {
        &self.columns
    }

    /// The waste from its bottom card, then the stock from its top one.
    pub fn talon(&self) -> &[Card] {
        &self.talon
    }

    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.drawn]
    }

    pub fn stock(&self) -> &[Card] {
        &self.talon[self.drawn..]
    }

    /// How many cards a suit's foundation holds.
    pub fn height(&self, suit: Suit) -> u8 {
        self.heights[suit.index()]
    }

    pub fn is_won(&self) -> bool {
        self.heights == [KING; 4]
    }

    /// The card that a move from `source` picks up: the deepest one, if it is a run.
    pub fn card_at(&self, source: Source) -> Option<Card> {
        match source {
            Source::Waste => self.waste().last().copied(),
            Source::Foundation(suit) => {
                Some(Card { rank: self.height(suit), suit }).filter(|card| card.rank > 0)
            }
            Source::Column { index, count } => {
                self.columns.get(index)?.face_up().iter().rev().nth(count.checked_sub(1)?).copied()
            }
        }
    }

    /// Where `card` can be picked up, if it can.
    pub fn source_of(&self, card: Card) -> Option<Source> {
        let in_column = self.columns.iter().enumerate().find_map(|(index, column)| {
            let above = column.face_up().iter().rev().position(|&other| other == card)?;
            Some(Source::Column { index, count: above + 1 })
        });
        let tops = [Source::Waste, Source::Foundation(card.suit)];
        in_column.or_else(|| tops.into_iter().find(|&source| self.card_at(source) == Some(card)))
    }

    pub fn is_next_on_foundation(&self, card: Card) -> bool {
        self.height(card.suit) + 1 == card.rank
    }

    /// The first column that takes `card`.
    pub fn column_for(&self, card: Card) -> Option<usize> {
        self.columns.iter().position(|column| column.takes(card))
    }

    /// The card that would move, or why it may not.
    pub fn check(&self, from: Source, to: Target) -> Result<Card, &'static str> {
        let card = self.card_at(from).ok_or("There is no face-up card there.")?;
        match to {
            Target::Foundation if matches!(from, Source::Column { count: 2.., .. }) => {
                Err("Cards go to a foundation one at a time.")
            }
            Target::Foundation if self.is_next_on_foundation(card) => Ok(card),
            Target::Foundation => Err("A foundation builds up by suit from the ace."),
            Target::Column(index) => match self.columns.get(index) {
                None => Err("There is no such column."),
                Some(column) if column.takes(card) => Ok(card),
                Some(column) if column.cards.is_empty() => Err("An empty column takes only a king."),
                Some(_) => Err("A column builds down in alternating colours."),
            },
        }
    }

    /// Returns what the move did, and the card that it turned over, if any. A refusal changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(Event, Option<Card>), &'static str> {
        match step {
            Move::Draw => Ok((self.turn_stock()?, None)),
            Move::Shift(from, to) => {
                let card = self.check(from, to)?;
                Ok((Event::Moved { card, from, to }, self.shift(card, from, to)))
            }
        }
    }

    fn turn_stock(&mut self) -> Result<Event, &'static str> {
        if self.talon.is_empty() {
            return Err("The stock and the waste are empty.");
        }
        if self.stock().is_empty() {
            self.drawn = 0;
            return Ok(Event::Redealt);
        }
        self.drawn = self.talon.len().min(self.drawn + self.draw as usize);
        Ok(Event::Drew(self.talon[self.drawn - 1]))
    }

    fn shift(&mut self, card: Card, from: Source, to: Target) -> Option<Card> {
        let mut turned = None;
        let mut carried = Vec::new();
        match from {
            Source::Waste => {
                self.drawn -= 1;
                self.talon.remove(self.drawn);
            }
            Source::Foundation(suit) => self.heights[suit.index()] -= 1,
            Source::Column { index, count } => {
                let column = &mut self.columns[index];
                carried = column.cards.split_off(column.cards.len() - count + 1);
                column.cards.pop();
                if column.hidden > 0 && column.face_up().is_empty() {
                    column.hidden -= 1;
                    turned = column.cards.last().copied();
                }
            }
        }
        match to {
            Target::Foundation => self.heights[card.suit.index()] += 1,
            Target::Column(index) => {
                self.columns[index].cards.push(card);
                self.columns[index].cards.append(&mut carried);
            }
        }
        turned
    }
}
