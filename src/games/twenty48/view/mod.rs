//! The page of both variants.

mod tiles;

use leptos::prelude::*;

use super::rules::{Board, Event, Move, Shift, Variant};
use crate::browser::on_swipe;
use crate::play::{Game, Setup, clock_text};
use crate::shell::cabinet::{Cabinet, Change, Dealt, Figure, Parts, Table, Verdict};
use crate::shell::notices::announce;

pub fn classic(cabinet: Cabinet) -> AnyView {
    page(cabinet, Variant::Classic)
}

pub fn bubble(cabinet: Cabinet) -> AnyView {
    page(cabinet, Variant::Bubble)
}

fn page(cabinet: Cabinet, variant: Variant) -> AnyView {
    let dealer = move |Setup { seed, options, .. }| {
        std::future::ready(Ok(Dealt { deal: variant.deal(&options, seed), seed }))
    };
    let table = Table::<Board>::new(cabinet, dealer, move |board| verdict(cabinet, board));
    let tiles = tiles::Tiles::new(table, variant);
    table.on_change(move |change| {
        if let Change::Played(events) = change {
            announce(&table.with(|board| commentary(board, events)));
        }
    });

    let slide = move |direction| {
        if let (true, Err(refusal)) = (cabinet.is_live(), table.play(Move::Slide(direction))) {
            announce(&refusal.0);
        }
    };
    cabinet.on_key(move |key| key.direction().map(slide).is_some());
    on_swipe(false, slide);

    let size = Memo::new(move |_| table.with(Board::size));
    let board = view! {
        <div
            class=if variant == Variant::Bubble { "board twenty48 bubble" } else { "board twenty48 classic" }
            style=("--size", move || size.get().to_string())
        >
            <div role="grid" aria-label="Tiles" aria-readonly="true">{move || rows(table, size.get())}</div>
            {tiles.view()}
        </div>
    };
    cabinet.show(Parts {
        figures: vec![
            cabinet.score_figure(),
            cabinet.best_figure(),
            Figure::new("Moves", move || table.with(Board::slides).to_string()),
        ],
        board: Some(board.into_any()),
        actions: vec![table.undo_action()],
        ..Parts::default()
    })
}

/// The wells under the tiles. They carry the true state, which the tiles may still be catching up with.
fn rows(table: Table<Board>, size: usize) -> Vec<AnyView> {
    let cell = move |cell: usize| {
        let tile = move || table.with(|board| *board.cells().get(cell)?);
        let label = move || tile().map_or("empty".to_owned(), |tile| tile.value.to_string());
        view! { <div role="gridcell" aria-label=label /> }.into_any()
    };
    let row = |row| {
        view! { <div role="row">{(row * size..(row + 1) * size).map(cell).collect::<Vec<_>>()}</div> }
            .into_any()
    };
    (0..size).map(row).collect()
}

fn commentary(board: &Board, events: &[Event]) -> String {
    let merges = |shift: &Shift| -> String {
        shift.absorbed.iter().map(|(_, tile)| format!("Made {}. ", tile.value * 2)).collect()
    };
    let sentence = |event: &Event| match event {
        Event::Slid(direction, shift) => format!("{}. {}", direction.name(), merges(shift)),
        Event::Rose(shift) => format!("Bubbles rose. {}", merges(shift)),
        Event::Spawned(cell, tile) => {
            format!(
                "New {} in row {}, column {}. ",
                tile.value,
                cell / board.size() + 1,
                cell % board.size() + 1
            )
        }
    };
    events.iter().map(sentence).collect::<String>() + &format!("Score {}.", board.score())
}

fn verdict(cabinet: Cabinet, board: &Board) -> Verdict {
    Verdict {
        title: if board.is_stuck() { "No more moves" } else { "You made 2048" }.to_owned(),
        facts: vec![
            ("Score", board.score().to_string()),
            ("Top tile", board.highest().to_string()),
            ("Moves", board.slides().to_string()),
            ("Time", clock_text(cabinet.tally().ms)),
        ],
        delay_ms: 250,
        ..Verdict::default()
    }
}
