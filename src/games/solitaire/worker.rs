//! The worker's side of the game: deals and hints, asked for and answered in plain text.
//!
//! | request | answer |
//! |---|---|
//! | `deal DRAW SEED` | a winnable deal, as a save holds it |
//! | `hint DEAL/MOVES` | a `Hint` for the position after those moves |
//!
//! A request that cannot be read gets an empty answer.

use super::dealer::winnable;
use super::notation::{read_deal, read_moves, write_deal, write_moves};
use super::solver::{Verdict, guess, solve, solve_neatly};
use super::table::{Draw, Move, Table};
use crate::play::Rng;

/// The positions that the solver may visit for a hint, and for each earlier position that it goes back to.
const HINT_EFFORT: u64 = 2_000_000;
const RETRACE_EFFORT: u64 = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Winning(Vec<Move>),
    /// The solver could not tell. These moves look sensible.
    Guess(Vec<Move>),
    /// Lost now, but it could be won after this many moves.
    LostSince(usize),
    /// Lost, and no earlier position is known to be winnable.
    Lost,
}

impl Hint {
    fn write(&self) -> String {
        match self {
            Self::Winning(line) => format!("won {}", write_moves(line)),
            Self::Guess(line) => format!("unknown {}", write_moves(line)),
            Self::LostSince(count) => format!("lost {count}"),
            Self::Lost => "lost".to_owned(),
        }
    }

    pub fn read(answer: &str) -> Option<Hint> {
        match answer.split_once(' ').unwrap_or((answer, "")) {
            ("won", line) => read_moves(line).map(Self::Winning),
            ("unknown", line) => read_moves(line).map(Self::Guess),
            ("lost", "") => Some(Self::Lost),
            ("lost", count) => count.parse().ok().map(Self::LostSince),
            _ => None,
        }
    }
}

pub fn answer(request: &str) -> String {
    let answer = match request.split_once(' ') {
        Some(("deal", order)) => deal(order),
        Some(("hint", game)) => hint(game).as_ref().map(Hint::write),
        _ => None,
    };
    answer.unwrap_or_default()
}

fn deal(order: &str) -> Option<String> {
    let (draw, seed) = order.split_once(' ')?;
    let draw = Draw::read(draw)?;
    Some(write_deal(&winnable(&mut Rng::new(seed.parse().ok()?), draw), draw))
}

fn hint(game: &str) -> Option<Hint> {
    let (deal, moves) = game.split_once('/')?;
    let ((deck, draw), moves) = (read_deal(deal).ok()?, read_moves(moves)?);
    let after = |count: usize| {
        let mut table = Table::deal(&deck, draw);
        moves[..count].iter().all(|&step| table.play(step).is_ok()).then_some(table)
    };
    let table = after(moves.len())?;
    Some(match solve_neatly(&table, &mut |visited| visited < HINT_EFFORT) {
        Verdict::Won(line) => Hint::Winning(line),
        Verdict::Unknown => Hint::Guess(guess(&table)),
        Verdict::Lost => {
            // A game that is lost stays lost, so the move that lost it can be found by halving.
            let counts: Vec<usize> = (0..moves.len()).collect();
            let winnable = counts.partition_point(|&count| after(count).as_ref().is_some_and(is_winnable));
            winnable.checked_sub(1).map_or(Hint::Lost, Hint::LostSince)
        }
    })
}

fn is_winnable(table: &Table) -> bool {
    matches!(solve(table, &mut |visited| visited < RETRACE_EFFORT), Verdict::Won(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::solitaire::testing::random_move;
    use crate::games::solitaire::{Solitaire, shuffled};
    use crate::play::History;

    fn ask(deal: &str, moves: &[Move]) -> Hint {
        Hint::read(&answer(&format!("hint {deal}/{}", write_moves(moves)))).unwrap()
    }

    #[test]
    fn a_lost_game_is_traced_to_the_last_position_that_could_be_won() {
        let mut traced = 0;
        for seed in 0..6 {
            let deal = answer(&format!("deal {} {seed}", 1 + seed % 2 * 2));
            let mut history = History::<Solitaire>::load(&deal, "").unwrap();
            let mut rng = Rng::stream(seed, 1);
            for _ in 0..200 {
                let _ = history.play(random_move(history.game().table(), &mut rng));
            }
            if let Hint::LostSince(count) = ask(&deal, history.moves()) {
                assert!(matches!(ask(&deal, &history.moves()[..count]), Hint::Winning(_)));
                assert_eq!(ask(&deal, &history.moves()[..count + 1]), Hint::LostSince(count));
                traced += 1;
            }
        }
        assert!(traced > 1);
    }

    #[test]
    fn a_deal_that_could_never_be_won_has_no_way_back() {
        let mut decks = (0..50).map(|seed| shuffled(&mut Rng::new(seed)));
        let lost = decks.find(|deck| solve(&Table::deal(deck, Draw::One), &mut |_| true) == Verdict::Lost);
        assert_eq!(ask(&write_deal(&lost.unwrap(), Draw::One), &[Move::Draw]), Hint::Lost);
    }

    #[test]
    fn a_request_that_cannot_be_read_gets_an_empty_answer() {
        let illegal = format!("hint {}/w-f", answer("deal 1 1"));
        for request in ["", "deal", "deal 2 1", "deal 1 -1", "hint 1 AS/", "hint /", &illegal] {
            assert_eq!(answer(request), "", "{request}");
        }
    }
}
