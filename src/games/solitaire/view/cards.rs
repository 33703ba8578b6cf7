//! Draws the piles, the 52 cards and the rings. The cards keep their order in the page and only move.

use leptos::prelude::*;

use super::faces;
use super::felt::Felt;
use crate::games::solitaire::card::Card;
use crate::games::solitaire::layout::{Area, Spot};
use crate::games::solitaire::pile::Pile;
use crate::games::solitaire::table::{COLUMNS, Move};

/// More than a pile has cards.
const LEVELS: usize = 64;
/// Above every card at rest, and below the rings.
const IN_HAND: usize = 800_000_000;

/// Each card's spot, and which change put it there. A card that moved later flies over the others.
type Spots = [(Spot, usize); 52];

#[derive(Clone, PartialEq)]
struct Look {
    class: String,
    translate: String,
    z: usize,
    pile: Pile,
    /// Its place in the order of the deal, or of the cascade.
    turn: usize,
}

/// Leptos compiles its code for an attribute once for each type of closure, so they all get this one.
pub fn text(read: impl Fn() -> String + Send + 'static) -> Box<dyn Fn() -> String + Send> {
    Box::new(read)
}

pub fn px(length: f64) -> String {
    format!("{}px", length.round() as i32)
}

pub fn corner(area: Area) -> String {
    [px(area.x), px(area.y)].join(" ")
}

pub fn piles(felt: Felt) -> AnyView {
    let pile = move |pile: Pile| {
        let mark = match pile {
            Pile::Stock => faces::redeal_mark(),
            Pile::Waste => String::new(),
            Pile::Foundation(suit) => faces::suit_mark(suit),
            Pile::Column(_) => faces::king_mark(),
        };
        let zone = move || felt.layout.get().zone(pile, felt.table.read().draw());
        view! {
            <button
                type="button"
                class="solitaire-pile"
                tabindex="-1"
                data-drop-zone=pile.zone()
                aria-label=text(move || pile.label(&felt.table.read()))
                style:translate=text(move || corner(zone()))
                style:height=text(move || px(zone().height))
                inner_html=mark
            ></button>
        }
    };
    Pile::all().map(pile).collect_view().into_any()
}

pub fn cards(felt: Felt) -> AnyView {
    let spots = Memo::new(move |before| stamped(felt.layout.get().spots(&felt.table.read()), before));
    let card = move |card: Card| {
        let look = Memo::new(move |_| look_of(felt, card, spots.read()[card.index()]));
        let foundation =
            move || felt.layout.get().base(Pile::Foundation(card.suit), felt.table.read().draw());
        // Scattered to both sides of the middle, with no draw on any Rng.
        let drift = move || {
            let layout = felt.layout.get();
            px((layout.width - layout.card) * (card.index() * 23 % 52) as f64 / 51.0 - foundation().x)
        };
        let floor = move || px(felt.layout.get().height - foundation().y - foundation().height);
        view! {
            <div
                class=text(move || look.read().class.clone())
                aria-hidden="true"
                data-card=card.to_string()
                data-drop-zone=text(move || look.read().pile.zone())
                style:translate=text(move || look.read().translate.clone())
                style:z-index=text(move || look.read().z.to_string())
                style:--turn=text(move || look.read().turn.to_string())
                style:--drift=text(drift)
                style:--floor=text(floor)
                inner_html=format!(r#"<div class="back"></div><div class="face">{}</div>"#, faces::face(card))
            ></div>
        }
    };
    Card::deck().into_iter().map(card).collect_view().into_any()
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

fn look_of(felt: Felt, card: Card, (spot, stamp): (Spot, usize)) -> Look {
    let table = felt.table.read();
    let is_in = |source| Pile::of(source) == spot.pile && spot.level >= Pile::level_of(source, &table);
    let grip = felt.grip.get().filter(|grip| is_in(grip.from));
    let offset = grip.and_then(|grip| grip.offset);
    let states = [
        (" up", spot.face_up),
        (" buried", spot.buried),
        (" free", table.source_of(card).is_some()),
        (" dragged", offset.is_some()),
        (" picked", felt.picked.get().is_some_and(is_in)),
        (" refused", felt.refused.get().is_some_and(is_in)),
    ];
    let mut class = "solitaire-card".to_owned();
    class.extend(states.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name));
    let (across, down) = offset.unwrap_or_default();
    Look {
        class,
        translate: [px(f64::from(spot.x) + across), px(f64::from(spot.y) + down)].join(" "),
        z: 1 + spot.level + if grip.is_some() { IN_HAND } else { stamp * LEVELS },
        pile: spot.pile,
        turn: match spot.pile {
            Pile::Column(index) if spot.level < COLUMNS => spot.level * (13 - spot.level) / 2 + index,
            _ => usize::from(13 - card.rank) * 4 + card.suit.index(),
        },
    }
}

pub fn rings(felt: Felt) -> AnyView {
    let ring = move |kind: &'static str, around: fn(Felt) -> Option<(Pile, usize)>| {
        let area = Memo::new(move |_| {
            around(felt).map(|(pile, count)| felt.layout.get().around(&felt.table.read(), pile, count))
        });
        view! {
            <div
                class=kind
                style:display=text(move || if area.get().is_some() { "block" } else { "none" }.to_owned())
                style:translate=text(move || corner(area.get().unwrap_or_default()))
                style:height=text(move || px(area.get().unwrap_or_default().height))
            ></div>
        }
    };
    [
        ring("solitaire-ring cursor", |felt| felt.shows_cursor.get().then(|| felt.cursor.get())),
        ring("solitaire-ring from", |felt| match felt.hinted.get().filter(|_| !felt.is_dragging())? {
            Move::Draw => Some((Pile::Stock, 1)),
            Move::Shift(from, _) => Some((Pile::of(from), from.count())),
        }),
        ring("solitaire-ring to", |felt| {
            let dropped = felt.grip.get().and_then(|grip| Some(Move::Shift(grip.from, grip.over?)));
            let Move::Shift(from, to) = dropped.or(felt.hinted.get())? else { return None };
            Some((Pile::taking(felt.table.read().card_at(from)?, to), 1))
        }),
    ]
    .into_any()
}
