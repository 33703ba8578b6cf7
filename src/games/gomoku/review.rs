//! What the master makes of a finished game, move by move.

use super::board::{Point, Stone};
use crate::play::Notation;

/// The master's view of the position before one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub best: Point,
    /// The plies to a forced five: positive for the side to move, negative against it, 0 if none was found.
    pub plies: i32,
}

impl Notation for Note {
    fn write(&self) -> String {
        format!("{}:{}", self.best.write(), self.plies)
    }

    fn read(token: &str) -> Option<Note> {
        let (best, plies) = token.split_once(':')?;
        Some(Note { best: Point::read(best)?, plies: plies.parse().ok()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for the position before each move.
    notes: Vec<Note>,
    winner: Option<Stone>,
}

impl Review {
    pub fn read(answer: &str, winner: Option<Stone>) -> Option<Review> {
        Some(Review {
            notes: answer.split_ascii_whitespace().map(Note::read).collect::<Option<_>>()?,
            winner,
        })
    }

    /// The master's move once `count` stones are down.
    fn best(&self, count: usize) -> Option<Point> {
        Some(self.notes.get(count)?.best)
    }

    /// Who can force a win once `count` stones are down, and with how many more of their own.
    pub fn forced(&self, count: usize) -> Option<(Stone, u32)> {
        let Some(note) = self.notes.get(count) else {
            return self.winner.map(|winner| (winner, 0));
        };
        let stone = Stone::after(count + usize::from(note.plies < 0));
        (note.plies != 0).then_some((stone, note.plies.unsigned_abs().div_ceil(2)))
    }

    fn is_won_by(&self, stone: Stone, count: usize) -> bool {
        self.forced(count).is_some_and(|(winner, _)| winner == stone)
    }

    /// Whether move `number`, counted from 1, let the opponent force a win where they could not before.
    fn loses(&self, number: usize) -> bool {
        let opponent = Stone::after(number);
        number > 0 && self.is_won_by(opponent, number) && !self.is_won_by(opponent, number - 1)
    }

    /// Whether move `number` passed over a forced win.
    fn misses_win(&self, number: usize) -> bool {
        let player = Stone::after(number).other();
        number > 0 && self.is_won_by(player, number - 1) && !self.is_won_by(player, number)
    }

    /// The move after which the winner has a forced win all the way to the end.
    pub fn turning_point(&self) -> Option<usize> {
        let winner = self.winner?;
        (0..=self.notes.len()).rev().take_while(|&count| self.is_won_by(winner, count)).last()
    }

    /// The master's move in place of move `number`, if that one lost or let a win go.
    pub fn instead_of(&self, number: usize, stones: &[Point]) -> Option<Point> {
        let before = (self.loses(number) || self.misses_win(number)).then(|| number - 1)?;
        self.best(before).filter(|best| stones.get(before) != Some(best))
    }

    /// A sentence or two on move `number`, or on the empty board for 0.
    pub fn comment(&self, number: usize, stones: &[Point]) -> String {
        let Some(point) = number.checked_sub(1).and_then(|last| stones.get(last)) else {
            return "The empty board.".to_owned();
        };
        let played = format!("{number}. {} {}", Stone::after(number - 1).name(), point.name());
        let instead =
            self.instead_of(number, stones).map(|best| format!(" The master prefers {}.", best.name()));
        let instead = instead.unwrap_or_default();
        match self.forced(number) {
            Some((_, 0)) => format!("{played} wins the game."),
            Some((winner, stones)) => {
                let verb = if self.loses(number) { " loses" } else { "" };
                format!("{played}{verb}: {} can force a win in {stones}.{instead}", winner.name())
            }
            None if self.misses_win(number) => format!("{played} lets a forced win go.{instead}"),
            None => format!("{played}. No forced win is found."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_losing_move_from_a_slip_that_went_unpunished() {
        let review =
            Review::read("a1:0 a1:0 a1:5 a1:0 a1:0 a1:0 a1:3 a1:-2 a1:1", Some(Stone::Black)).unwrap();
        let numbers =
            |test: fn(&Review, usize) -> bool| (0..=9).filter(|&at| test(&review, at)).collect::<Vec<_>>();
        assert_eq!(numbers(Review::loses), [2, 6]);
        assert_eq!(numbers(Review::misses_win), [3]);
        assert_eq!(review.turning_point(), Some(6));
        assert_eq!([6, 7, 9].map(|count| review.forced(count).unwrap().1), [2, 1, 0]);
    }

    #[test]
    fn comments_name_the_move_and_a_better_one() {
        let review = Review::read("a1:0 b2:0 c3:3 a1:0 a1:1", Some(Stone::Black)).unwrap();
        let stones = crate::games::gomoku::board::read_points("h8 h9 i8 a1 j8").unwrap();
        let comments = [
            "The empty board.",
            "1. Black H8. No forced win is found.",
            "2. White H9 loses: Black can force a win in 2. The master prefers B2.",
            "3. Black I8 lets a forced win go. The master prefers C3.",
            "4. White A1 loses: Black can force a win in 1.",
            "5. Black J8 wins the game.",
        ];
        assert_eq!([0, 1, 2, 3, 4, 5].map(|number| review.comment(number, &stones)), comments);
    }

    #[test]
    fn a_draw_has_no_turning_point() {
        assert_eq!(Review::read("a1:0 a1:3 a1:0", None).unwrap().turning_point(), None);
    }
}
