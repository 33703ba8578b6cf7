//! What the game can tell about a position at once, with no search.

use super::card::Card;
pub use super::finish::finish;
use super::solver;
use super::table::{COLUMNS, Move, Source, Table, Target};

/// Where a tap sends a card: to its foundation, or else to the next column on the right that takes it,
/// so that a second tap tries the other one.
pub fn best_target(table: &Table, from: Source) -> Option<Target> {
    let (first, is_whole_column) = match from {
        Source::Column { index, count } => (index + 1, table.columns().get(index)?.cards.len() == count),
        _ => (0, false),
    };
    let columns = (first..first + COLUMNS).map(|index| index % COLUMNS);
    let worthwhile = columns.filter(|&index| !(is_whole_column && table.columns()[index].cards.is_empty()));
    let mut targets = [Target::Foundation].into_iter().chain(worthwhile.map(Target::Column));
    targets.find(|&to| table.check(from, to).is_ok())
}

/// Whether all that is left is to draw, or to move cards to and fro.
pub fn is_stuck(table: &Table) -> bool {
    let plays = |&card: &Card| table.is_next_on_foundation(card) || table.column_for(card).is_some();
    let mut drawing = table.clone();
    let talon_plays = (0..=2 * table.talon().len()).any(|_| {
        let top_plays = drawing.waste().last().is_some_and(plays);
        drawing.play(Move::Draw).is_ok() && top_plays
    });
    !table.is_won() && !talon_plays && !solver::has_step(table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::solitaire::testing::{random_move, table_of};
    use crate::games::solitaire::{Draw, Verdict, shuffled, solve};
    use crate::play::Rng;

    const TOP_OF_FIRST: Source = Source::Column { index: 0, count: 1 };

    #[test]
    fn a_tap_prefers_the_foundation_and_then_goes_round_the_columns() {
        let mut table = table_of(Draw::One, ["6H", "7S", "AD", "7C", "2S", "9H", "9D"], "");
        assert_eq!(best_target(&table, Source::Column { index: 2, count: 1 }), Some(Target::Foundation));
        assert_eq!(best_target(&table, Source::Column { index: 5, count: 1 }), None);
        let mut from = TOP_OF_FIRST;
        for index in [1, 3, 1] {
            assert_eq!(best_target(&table, from), Some(Target::Column(index)));
            table.play(Move::Shift(from, Target::Column(index))).unwrap();
            from = Source::Column { index, count: 1 };
        }
    }

    #[test]
    fn a_tap_leaves_a_king_that_already_has_a_column() {
        let mut table = table_of(Draw::One, ["KH", "AS AD", "KC", "7C", "7S", "9H", "9D"], "");
        for _ in 0..2 {
            table.play(Move::Shift(Source::Column { index: 1, count: 1 }, Target::Foundation)).unwrap();
        }
        assert_eq!(best_target(&table, TOP_OF_FIRST), None);
        assert_eq!(best_target(&table, Source::Column { index: 2, count: 1 }), Some(Target::Column(1)));
    }

    #[test]
    fn only_a_lost_position_is_stuck() {
        let mut stuck = 0;
        for (seed, draw) in (0..40).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
            let mut rng = Rng::new(seed);
            let mut table = Table::deal(&shuffled(&mut rng), draw);
            for _ in 0..400 {
                let _ = table.play(random_move(&table, &mut rng));
            }
            if is_stuck(&table) {
                assert_eq!(solve(&table, &mut |_| true), Verdict::Lost);
                stuck += 1;
            }
        }
        assert!(stuck > 5, "{stuck}");
    }
}
