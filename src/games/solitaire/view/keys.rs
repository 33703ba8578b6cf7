//! Play by keyboard: a cursor that goes from pile to pile, and shortcuts.

use leptos::prelude::*;

use super::controller::Controller;
use super::hints::Hints;
use crate::browser::Key;
use crate::browser::notices;
use crate::games::solitaire::pile::Pile;
use crate::games::solitaire::table::{Move, Source, Target};
use crate::play::Direction;

/// Whether the key meant something.
pub fn key_down(controller: Controller, hints: Hints, key: &Key) -> bool {
    let (pile, count) = controller.scene().cursor;
    let chosen = controller.scene().picked.or(pile.source(count));
    match (key.arrow(), key.digit(), key.letter(), key.name.as_str()) {
        (Some(direction), ..) => walk(controller, direction),
        (_, _, Some('D'), _) => controller.play(Move::Draw),
        (_, _, Some('W'), _) => controller.send(Source::Waste),
        (_, _, Some('H'), _) => hints.ask(),
        (.., "Escape") if controller.scene().picked.is_some() => controller.change(|it| it.picked = None),
        // A held key would pick up and put down by turns.
        (_, Some(1..=7), ..) | (.., " " | "Enter") if key.repeat => {}
        (_, Some(column @ 1..=7), ..) => controller.pick_or_put(Pile::Column(usize::from(column) - 1), 1),
        (_, _, Some('F'), _) => {
            controller.play(Move::Shift(chosen.unwrap_or(Source::Waste), Target::Foundation))
        }
        (.., "Enter") => match controller.scene().picked {
            Some(from) if Pile::of(from) != pile => controller.pick_or_put(pile, 1),
            _ => chosen.map_or_else(|| controller.play(Move::Draw), |from| controller.send(from)),
        },
        (.., " ") => controller.pick_or_put(pile, count),
        _ => return false,
    }
    if key.letter().is_none() {
        controller.change(|it| it.shows_cursor = true);
    }
    true
}

fn walk(controller: Controller, direction: Direction) {
    let (layout, table) = (controller.layout.get(), controller.table());
    let (pile, count) = controller.scene().cursor;
    let run = match pile {
        Pile::Column(index) if controller.scene().picked.is_none() => table.columns()[index].face_up().len(),
        _ => 1,
    };
    let (next, count) = match direction {
        Direction::Left => (layout.along_row(pile, false), 1),
        Direction::Right => (layout.along_row(pile, true), 1),
        Direction::Up if count < run => (pile, count + 1),
        Direction::Down if count > 1 => (pile, count - 1),
        Direction::Up | Direction::Down => (layout.across_rows(pile), 1),
    };
    controller.change(|it| it.cursor = (next, count));
    let card = next.source(count).and_then(|source| table.card_at(source));
    notices::announce(&card.filter(|_| next == pile).map_or_else(|| next.label(&table), |card| card.name()));
}
