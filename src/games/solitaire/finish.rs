//! The end of a game that needs no more thought.

use super::table::{COLUMNS, Move, Source, Table, Target};

/// The moves that end the game, if every column is face up and sending cards up and drawing wins.
pub fn finish(table: &Table) -> Option<Vec<Move>> {
    if table.columns().iter().any(|column| column.hidden > 0) {
        return None;
    }
    let mut table = table.clone();
    let mut moves = Vec::new();
    let mut draws = 0;
    while !table.is_won() {
        let tops = (0..COLUMNS).map(|index| Source::Column { index, count: 1 }).chain([Source::Waste]);
        let ready = tops.filter_map(|from| Some((table.check(from, Target::Foundation).ok()?.rank, from)));
        let lowest = ready.min_by_key(|&(rank, _)| rank);
        let step = lowest.map_or(Move::Draw, |(_, from)| Move::Shift(from, Target::Foundation));
        draws = if step == Move::Draw { draws + 1 } else { 0 };
        if draws > 2 * table.talon().len() {
            return None;
        }
        table.play(step).ok()?;
        moves.push(step);
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::solitaire::Draw;
    use crate::games::solitaire::testing::winning_line;

    #[test]
    fn the_finish_draws_for_buried_cards_and_wins_or_is_not_offered() {
        let (mut drew, mut withheld) = (0, 0);
        for (seed, draw) in (0..30).flat_map(|seed| [(seed, Draw::One), (seed, Draw::Three)]) {
            let (mut table, line) = winning_line(seed, draw);
            for step in line {
                let face_up = table.columns().iter().all(|column| column.hidden == 0);
                match finish(&table) {
                    Some(moves) => {
                        let mut end = table.clone();
                        assert!(moves.iter().all(|&step| end.play(step).is_ok()));
                        assert!(face_up && end.is_won());
                        drew += usize::from(moves.contains(&Move::Draw));
                    }
                    None => withheld += usize::from(face_up),
                }
                table.play(step).unwrap();
            }
        }
        assert!(drew > 0 && withheld > 0);
    }
}
