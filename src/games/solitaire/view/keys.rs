//! Play by keyboard: a cursor that goes from pile to pile, and shortcuts.

use super::felt::Felt;
use super::hints::Hints;
use crate::browser::Key;
use crate::games::solitaire::pile::Pile;
use crate::games::solitaire::table::{Move, Source, Target};
use crate::play::Direction;
use crate::shell::notices;

/// Whether the key meant something.
pub fn press(felt: Felt, hints: Hints, key: &Key) -> bool {
    let (pile, count) = felt.handling().cursor;
    let chosen = felt.handling().picked.or(pile.source(count));
    match (key.arrow(), key.digit(), key.letter(), key.name.as_str()) {
        (Some(direction), ..) => walk(felt, direction),
        (_, _, Some('D'), _) => felt.play(Move::Draw),
        (_, _, Some('W'), _) => felt.send(Source::Waste),
        (_, _, Some('H'), _) => hints.ask(),
        (.., "Escape") if felt.handling().picked.is_some() => felt.change(&|it| it.picked = None),
        // A held key would pick up and put down by turns.
        (_, Some(1..=7), ..) | (.., " " | "Enter") if key.repeat => {}
        (_, Some(column @ 1..=7), ..) => felt.pick_or_put(Pile::Column(usize::from(column) - 1), 1),
        (_, _, Some('F'), _) => felt.play(Move::Shift(chosen.unwrap_or(Source::Waste), Target::Foundation)),
        (.., "Enter") => match felt.handling().picked {
            Some(from) if Pile::of(from) != pile => felt.pick_or_put(pile, 1),
            _ => chosen.map_or_else(|| felt.play(Move::Draw), |from| felt.send(from)),
        },
        (.., " ") => felt.pick_or_put(pile, count),
        _ => return false,
    }
    if key.letter().is_none() {
        felt.change(&|it| it.shows_cursor = true);
    }
    true
}

fn walk(felt: Felt, direction: Direction) {
    let (layout, table) = (felt.layout(), felt.table());
    let (pile, count) = felt.handling().cursor;
    let run = match pile {
        Pile::Column(index) if felt.handling().picked.is_none() => table.columns()[index].face_up().len(),
        _ => 1,
    };
    let (next, count) = match direction {
        Direction::Left => (layout.along_row(pile, false), 1),
        Direction::Right => (layout.along_row(pile, true), 1),
        Direction::Up if count < run => (pile, count + 1),
        Direction::Down if count > 1 => (pile, count - 1),
        Direction::Up | Direction::Down => (layout.across_rows(pile), 1),
    };
    felt.change(&|it| it.cursor = (next, count));
    let card = next.source(count).and_then(|source| table.card_at(source));
    notices::announce(&card.filter(|_| next == pile).map_or_else(|| next.label(&table), |card| card.name()));
}
