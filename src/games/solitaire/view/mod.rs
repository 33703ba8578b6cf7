//! Solitaire's page.

mod cards;
mod drag;
mod faces;
mod felt;
mod hints;
mod keys;
mod show;

use std::rc::Rc;

use leptos::prelude::*;

use super::about::WORKER;
use super::notation::write_deal;
use super::{Draw, Solitaire, shuffled};
use crate::browser::{Engine, Timer, effect, on_resize};
use crate::play::{Game, Rng, Setup, clock_text};
use crate::shell::cabinet::{Cabinet, Dealt, Figure, NoDeal, Parts, Table, Verdict};
use crate::shell::controls::{Action, button, group, html};
use crate::shell::{dialog, icons};
use cards::Drawing;
use felt::Felt;
use hints::Hints;

/// The result card lets the cascade get going first.
const RESULT_DELAY_MS: u32 = 1200;

pub fn view(cabinet: Cabinet) -> AnyView {
    let engine = Engine::new(WORKER);
    let game = Table::new(cabinet, move |setup| deal(engine, setup), move |game| verdict(cabinet, game));
    let felt = Felt::new(game);
    let hints = Hints::new(felt, engine);
    let board = board(felt, hints);
    cabinet.on_key(move |key| felt.is_open() && keys::press(felt, hints, key));

    let restart = move || {
        let text = "The same cards are dealt again. The clock runs on, and any help stays counted.";
        dialog::confirm("Restart this deal?", text, "Restart", move || game.restart());
    };
    let deal_at_random = move || cabinet.change_options(&[("deals", "random")]);
    cabinet.show(Parts {
        figures: vec![
            cabinet.score_figure(),
            Figure::new("Moves", move || game.with(Game::count).to_string()),
            cabinet.clock_figure(),
        ],
        board: Some(board),
        actions: vec![game.undo_action(), game.redo_action(), hints.action()],
        more_options: Some(Rc::new(move || {
            group("buttons", vec![button("", icons::RESTART, "Restart this deal", restart)])
        })),
        without_engine: vec![Action::new(icons::NEW, "Deal at random", deal_at_random)],
        ..Parts::default()
    })
}

async fn deal(engine: Engine, Setup { seed, options, .. }: Setup) -> Result<Dealt, NoDeal> {
    let draw = Draw::read(options.get("draw")).unwrap_or(Draw::One);
    let deal = match options.get("deals") {
        "random" => write_deal(&shuffled(&mut Rng::new(seed)), draw),
        _ => engine.ask(&format!("deal {} {seed}", draw as u8)).await?.ok_or(NoDeal::Cancelled)?,
    };
    Ok(Dealt { deal, seed })
}

fn verdict(cabinet: Cabinet, game: &Solitaire) -> Verdict {
    let time = clock_text(cabinet.tally().ms);
    Verdict {
        title: "All home!".to_owned(),
        facts: vec![("Time", time), ("Moves", game.count().to_string()), ("Score", game.score().to_string())],
        delay_ms: RESULT_DELAY_MS,
        ..Verdict::default()
    }
}

fn board(felt: Felt, hints: Hints) -> AnyView {
    let find = || document().query_selector(".solitaire-board").ok().flatten();
    let settle = Timer::default();
    effect(move || {
        let Some(board) = find() else { return };
        drag::attach(felt, &board);
        let measured = board.clone();
        let measure = move || {
            let size = (measured.client_width().into(), measured.client_height().into());
            felt.change(&|it| (it.size, it.is_resizing) = (size, true));
            settle.after(50, move || felt.change(&|it| it.is_resizing = false));
        };
        measure();
        on_resize(&board, measure);
    });
    show::follow(felt);
    let mut drawing = Drawing::default();
    effect(move || {
        let (handling, flag) = (felt.handling(), |name, holds| if holds { name } else { "" });
        let class = [
            "board solitaire",
            if handling.grip.is_some() { "holding" } else { handling.scene },
            flag("four-colours", felt.game.cabinet.preference("deck") == "four"),
            flag("finishing", felt.finishing.get()),
            flag("resizing", handling.is_resizing),
        ];
        if let Some(board) = find() {
            drawing.update(&board, class.join(" "), felt);
        }
    });
    group("board solitaire", vec![html("solitaire-board", String::new()), hints.view()])
}
