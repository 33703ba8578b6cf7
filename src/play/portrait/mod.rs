//! A finished game as it stands beside another on the same deal: a picture, the same in words, and figures.

mod picture;
#[cfg(test)]
pub mod testing;

use std::cmp::Ordering;

use super::measure::Best;
use super::{History, TurnGame};
pub use picture::{Form, Picture, middle_of};

/// Portrays the first game. The second stands beside it, so the two can be drawn to one scale.
pub type Portray<G> = fn(&History<G>, &History<G>) -> Portrait;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub picture: Picture,
    pub in_words: String,
    /// How to read the two pictures, where that is not plain.
    pub legend: String,
    /// Both games give the same labels in the same order.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: &'static str,
    pub text: String,
    value: u64,
    best: Best,
}

impl Figure {
    pub fn counted(label: &'static str, value: impl TryInto<u64>, best: Best) -> Figure {
        let value = value.try_into().unwrap_or(0);
        Figure { label, text: value.to_string(), value, best }
    }

    /// Neither side is the better for it.
    pub fn told(label: &'static str, text: impl Into<String>) -> Figure {
        Figure { label, text: text.into(), value: 0, best: Best::Neither }
    }

    pub fn shown_as(self, text: String) -> Figure {
        Figure { text, ..self }
    }

    /// `Greater` if this is the better. Less is better only between two wins, as losing early is no thrift.
    pub fn against(&self, other: &Figure, both_won: bool) -> Ordering {
        match self.best {
            Best::Highest => self.value.cmp(&other.value),
            Best::Lowest if both_won => other.value.cmp(&self.value),
            Best::Lowest | Best::Neither => Ordering::Equal,
        }
    }
}

/// Plays a game again. `see` gets each move, the position after it, and what it did.
pub fn retrace<G: TurnGame>(history: &History<G>, mut see: impl FnMut(&G::Move, &G, &[G::Event])) {
    let mut game = history.position_after(0);
    for step in history.moves() {
        let events = game.play(step).unwrap_or_default();
        see(step, &game, &events);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn less_is_better_only_between_two_wins() {
        use Ordering::*;
        for (best, both_won, order) in [
            (Best::Highest, false, Less),
            (Best::Lowest, true, Greater),
            (Best::Lowest, false, Equal),
            (Best::Neither, true, Equal),
        ] {
            let [few, many] = [3, 8].map(|value| Figure::counted("Clicks", value, best));
            assert_eq!(few.against(&many, both_won), order);
        }
    }
}
