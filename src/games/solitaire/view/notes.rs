//! The moves, on the scorecard. A draw names no card, or the list would remember the stock for the player.

use crate::components::cabinet::scorecard::{Headway, Line, Notes, last_lines};
use crate::components::icons;
use crate::games::solitaire::Solitaire;
use crate::games::solitaire::card::{Card, PIPS};
use crate::games::solitaire::table::{Event, Move, Target};
use crate::play::History;

const STOCK_ICON: &str = "M9 7.5h8.5v13H9zM6 17V4h8.5";

pub fn notes(history: &History<Solitaire>) -> Notes {
    let headway =
        Headway { made: history.game().table().home(), goal: 52, unit: "cards home", head_start: None };
    Notes { lines: last_lines(history, line), headway: Some(headway), ..Notes::default() }
}

fn line(_: &Move, events: &[Event], _: &Solitaire) -> Option<Line> {
    let (sign, text) = match *events.first()? {
        Event::Drew(_) => (icons::svg(STOCK_ICON), "Draw".to_owned()),
        Event::Redealt => (icons::svg(icons::RESTART), "Waste turned over".to_owned()),
        Event::Moved { card, to: Target::Foundation, .. } => (chip(card), "to its foundation".to_owned()),
        Event::Moved { card, to: Target::Column(index), .. } => {
            (chip(card), format!("to column {}", index + 1))
        }
        Event::CashedOut => (icons::svg(icons::CHECK), "Cashed out".to_owned()),
        Event::Turned(_) => return None,
    };
    let remark = match *events {
        [.., Event::Turned(_)] => "turns a card".to_owned(),
        [Event::Moved { from, .. }] if from.count() > 1 => format!("{} cards", from.count()),
        _ => String::new(),
    };
    Some(Line { sign, text, remark, ..Line::default() })
}

/// A card's corner.
fn chip(card: Card) -> String {
    const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    format!(
        r#"<span class="chip-{}" role="img" aria-label="{}" translate="no">{}<svg viewBox="-12 -12 24 24" aria-hidden="true"><path d="{}"/></svg></span>"#,
        if card.suit.is_red() { "red" } else { "black" },
        card.name(),
        RANKS[usize::from(card.rank) - 1],
        PIPS[card.suit.index()],
    )
}
