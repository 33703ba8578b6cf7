//! Sudoku in the cabinet.

mod board;
mod deals;
mod desk;
mod import;
mod pad;
mod scene;

use leptos::prelude::*;

use super::rules::Sudoku;
use crate::play::clock_text;
use crate::shell::cabinet::{Cabinet, Figure, Pad, Parts, Verdict};
use crate::shell::controls::{Action, button, group};
use crate::shell::{dialog, icons};
use desk::Desk;

pub fn view(cabinet: Cabinet) -> AnyView {
    let table = deals::table(cabinet, move |game| verdict(cabinet, game));
    let desk = Desk::new(table);
    import::take_pastes(cabinet);
    let left = move || match cabinet.status() {
        Some(_) => table.with(|game| game.digits().holding(0).count_ones()).to_string(),
        None => "–".to_owned(),
    };
    let restart = move || {
        let text = "Your digits and notes will be cleared. The clock runs on, and any help stays counted.";
        dialog::confirm("Restart this puzzle?", text, "Restart", move || table.restart());
    };
    let hint = Action::new(icons::HINT, "Hint", move || desk.hint()).unless(move || desk.obstacle());
    cabinet.show(Parts {
        figures: vec![cabinet.clock_figure(), Figure::new("Left", left), cabinet.best_figure()],
        board: Some(board::view(desk)),
        pad: Some(Pad::Always(pad::view(desk))),
        side: Some(pad::lesson(desk)),
        actions: vec![table.undo_action(), table.redo_action(), hint],
        more_options: Some(std::rc::Rc::new(move || {
            group("buttons", vec![button("", icons::RESTART, "Restart puzzle", restart)])
        })),
        without_engine: vec![import::action(cabinet)],
    })
}

fn verdict(cabinet: Cabinet, game: &Sudoku) -> Verdict {
    let facts =
        vec![("Time", clock_text(cabinet.tally().ms)), ("Clues", game.givens().count_ones().to_string())];
    Verdict { title: "Solved".to_owned(), facts, delay_ms: 700, ..Verdict::default() }
}
