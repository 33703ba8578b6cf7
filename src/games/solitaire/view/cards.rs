//! Draws the piles, the 52 cards and the rings. The cards keep their order in the page and only move.
//!
//! One effect patches them all. A reactive attribute for each would add 8 kB to the download.

use std::iter::successors;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::faces;
use super::felt::{Felt, Handling};
use crate::games::solitaire::card::Card;
use crate::games::solitaire::layout::{Area, Layout, Spot};
use crate::games::solitaire::pile::Pile;
use crate::games::solitaire::table::{COLUMNS, Move, Table};

/// More than a pile has cards.
const LEVELS: usize = 64;
/// Above every card at rest. The stylesheet puts the rings on either side of it.
const IN_HAND: usize = 800_000_000;
const RINGS: [&str; 3] = ["cursor", "from", "to"];

/// Each card's spot, and which change put it there. A card that moved later flies over the others.
type Spots = [(Spot, usize); 52];

/// What changes about one element.
#[derive(PartialEq)]
struct Look {
    class: String,
    style: String,
    attribute: Option<(&'static str, String)>,
}

struct Scene {
    table: Table,
    layout: Layout,
    handling: Handling,
}

/// Adds the board's elements, in the order in which `Drawing::update` expects them.
fn furnish(board: &Element) {
    // One string for them all would be large enough to fragment the heap.
    let add = |html: &str| drop(board.insert_adjacent_html("beforeend", html));
    for pile in Pile::all() {
        let mark = match pile {
            Pile::Stock => faces::redeal_mark(),
            Pile::Waste => String::new(),
            Pile::Foundation(suit) => faces::suit_mark(suit),
            Pile::Column(_) => faces::king_mark(),
        };
        add(&format!(
            r#"<button type="button" tabindex="-1" data-drop-zone="{}">{mark}</button>"#,
            pile.zone()
        ));
    }
    for card in Card::deck() {
        add(&format!(
            r#"<div aria-hidden="true" data-card="{card}"><div class="back"></div><div class="face">{}</div></div>"#,
            faces::face(card)
        ));
    }
    RINGS.iter().for_each(|_| add("<div></div>"));
}

#[derive(Default)]
pub struct Drawing {
    spots: Option<Spots>,
    shown: Vec<Look>,
}

impl Drawing {
    /// `board` is empty at first, and `class` is for its parent.
    pub fn update(&mut self, board: &Element, class: String, felt: Felt) {
        if self.shown.is_empty() {
            furnish(board);
        }
        let scene = Scene { table: felt.table(), layout: felt.layout(), handling: felt.handling() };
        let spots = stamped(scene.layout.spots(&scene.table), self.spots.as_ref());
        let stock = corner(scene.layout.base(Pile::Stock, scene.table.draw()));
        let style = format!("--card:{};--stock:{stock}", px(scene.layout.card));
        let mut looks = vec![Look { class, style, attribute: None }];
        for pile in Pile::all() {
            looks.push(scene.pile(pile));
        }
        for card in Card::deck() {
            looks.push(scene.card(card, spots[card.index()]));
        }
        for (name, around) in RINGS.into_iter().zip(scene.ringed()) {
            looks.push(scene.ring(name, around));
        }

        let children = successors(board.first_element_child(), Element::next_element_sibling);
        for (index, (element, look)) in
            board.parent_element().into_iter().chain(children).zip(&looks).enumerate()
        {
            if self.shown.get(index) != Some(look) {
                look.put_on(element.unchecked_ref());
            }
        }
        (self.spots, self.shown) = (Some(spots), looks);
    }
}

impl Look {
    fn put_on(&self, element: &HtmlElement) {
        element.set_class_name(&self.class);
        element.style().set_css_text(&self.style);
        if let Some((name, value)) = &self.attribute {
            let _ = element.set_attribute(name, value);
        }
    }
}

impl Scene {
    fn pile(&self, pile: Pile) -> Look {
        Look {
            class: "solitaire-pile".to_owned(),
            style: covering(self.layout.zone(pile, self.table.draw())),
            attribute: Some(("aria-label", pile.label(&self.table))),
        }
    }

    fn card(&self, card: Card, (spot, stamp): (Spot, usize)) -> Look {
        let Scene { table, layout, handling } = self;
        let is_in = |source| Pile::of(source) == spot.pile && spot.level >= Pile::level_of(source, table);
        let grip = handling.grip.filter(|grip| is_in(grip.from));
        let offset = grip.and_then(|grip| grip.offset);
        let states = [
            (" up", spot.face_up),
            (" buried", spot.buried),
            (" free", table.source_of(card).is_some()),
            (" dragged", offset.is_some()),
            (" picked", handling.picked.is_some_and(is_in)),
            (" refused", handling.refused.is_some_and(is_in)),
        ];
        let mut class = "solitaire-card".to_owned();
        class.extend(states.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name));

        let (across, down) = offset.unwrap_or_default();
        let place = corner(layout.card_at(f64::from(spot.x) + across, f64::from(spot.y) + down));
        let z = 1 + spot.level + if grip.is_some() { IN_HAND } else { stamp * LEVELS };
        // Its place in the order of the deal, or of the cascade.
        let turn = match spot.pile {
            Pile::Column(index) if spot.level < COLUMNS => spot.level * (13 - spot.level) / 2 + index,
            _ => usize::from(13 - card.rank) * 4 + card.suit.index(),
        };
        // The cascade scatters cards to both sides of the middle, with no draw on any Rng.
        let home = layout.base(Pile::Foundation(card.suit), table.draw());
        let drift = px((layout.width - layout.card) * (card.index() * 23 % 52) as f64 / 51.0 - home.x);
        let floor = px(layout.height - home.y - home.height);
        Look {
            class,
            style: format!("translate:{place};z-index:{z};--turn:{turn};--drift:{drift};--floor:{floor}"),
            attribute: Some(("data-drop-zone", spot.pile.zone())),
        }
    }

    /// The pile that each of the `RINGS` is on, and how many of its cards.
    fn ringed(&self) -> [Option<(Pile, usize)>; 3] {
        let Handling { grip, cursor, shows_cursor, hinted, .. } = self.handling;
        let from = hinted.filter(|_| !self.handling.is_dragging()).map(|step| match step {
            Move::Draw => (Pile::Stock, 1),
            Move::Shift(from, _) => (Pile::of(from), from.count()),
        });
        let to = match grip.and_then(|grip| Some(Move::Shift(grip.from, grip.over?))).or(hinted) {
            Some(Move::Shift(from, to)) => self.table.card_at(from).map(|card| (Pile::taking(card, to), 1)),
            _ => None,
        };
        [shows_cursor.then_some(cursor), from, to]
    }

    fn ring(&self, name: &str, around: Option<(Pile, usize)>) -> Look {
        let style = match around {
            Some((pile, count)) => covering(self.layout.around(&self.table, pile, count)),
            None => "display:none".to_owned(),
        };
        Look { class: format!("solitaire-ring {name}"), style, attribute: None }
    }
}

fn px(length: f64) -> String {
    format!("{}px", length.round() as i32)
}

fn corner(area: Area) -> String {
    format!("{} {}", px(area.x), px(area.y))
}

fn covering(area: Area) -> String {
    format!("translate:{};height:{}", corner(area), px(area.height))
}

fn stamped(spots: [Spot; 52], before: Option<&Spots>) -> Spots {
    let Some(before) = before else { return spots.map(|spot| (spot, 0)) };
    let newest = before.iter().map(|&(_, stamp)| stamp).max().unwrap_or(0);
    let has_moved = |index: usize| {
        let (now, then) = (spots[index], before[index].0);
        (now.pile, now.level) != (then.pile, then.level)
    };
    std::array::from_fn(|index| {
        let spot = spots[index];
        let is_at_or_under =
            |other: usize| spots[other].pile == spot.pile && spots[other].level <= spot.level;
        let is_new = (0..52).any(|other| is_at_or_under(other) && has_moved(other));
        (spot, if is_new { newest + 1 } else { before[index].1 })
    })
}
