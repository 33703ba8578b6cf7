//! What the pointer, the keys and the drawing share: the cards in hand, and the ways to move them.

use leptos::prelude::*;

use crate::browser::Timer;
use crate::browser::audio::{self, Tone};
use crate::games::solitaire::layout::Layout;
use crate::games::solitaire::pile::Pile;
use crate::games::solitaire::table::{Move, Source, Table, Target};
use crate::games::solitaire::{Solitaire, advice};
use crate::shell::{cabinet, notices};

const SHAKE_MS: u32 = 240;

/// The cards that a pointer holds, or has just let go.
#[derive(Clone, Copy, PartialEq)]
pub struct Grip {
    pub from: Source,
    /// How far they are from their place, while they are being dragged.
    pub offset: Option<(f64, f64)>,
    /// Where they would land.
    pub over: Option<Target>,
}

#[derive(Clone, Copy)]
pub struct Felt {
    pub game: cabinet::Table<Solitaire>,
    pub table: Memo<Table>,
    pub layout: Memo<Layout>,
    /// Whether the game is playing itself out.
    pub finishing: Memo<bool>,
    pub grip: RwSignal<Option<Grip>>,
    /// What the keyboard or a screen reader has picked up.
    pub picked: RwSignal<Option<Source>>,
    /// A pile, and how many of its cards.
    pub cursor: RwSignal<(Pile, usize)>,
    pub shows_cursor: RwSignal<bool>,
    pub hinted: RwSignal<Option<Move>>,
    pub refused: RwSignal<Option<Source>>,
    shake: Timer,
}

impl Felt {
    pub fn new(game: cabinet::Table<Solitaire>, size: RwSignal<(f64, f64)>) -> Felt {
        let table = Memo::new(move |_| game.with(|game| game.table().clone()));
        let layout = Memo::new(move |_| {
            let (width, height) = size.get();
            Layout::fit(width, height, game.cabinet.preference("hand") == "left")
        });
        let felt = Felt {
            game,
            table,
            layout,
            finishing: Memo::new(move |_| game.cabinet.is_live() && advice::finish(&table.read()).is_some()),
            grip: RwSignal::new(None),
            picked: RwSignal::new(None),
            cursor: RwSignal::new((Pile::Stock, 1)),
            shows_cursor: RwSignal::new(false),
            hinted: RwSignal::new(None),
            refused: RwSignal::new(None),
            shake: Timer::default(),
        };
        // Whatever was in hand may no longer be there.
        game.on_change(move |_| {
            felt.grip.set(None);
            felt.picked.set(None);
            felt.refused.set(None);
            felt.cursor.update(|(_, count)| *count = 1);
        });
        felt
    }

    /// Whether the player may move.
    pub fn is_open(self) -> bool {
        self.game.cabinet.is_live() && !self.finishing.get()
    }

    pub fn is_dragging(self) -> bool {
        self.grip.get().is_some_and(|grip| grip.offset.is_some())
    }

    pub fn play(self, step: Move) {
        match (self.game.play(step), step) {
            (Ok(()), _) => {}
            (Err(refusal), Move::Draw) => notices::announce(&refusal.0),
            (Err(refusal), Move::Shift(from, _)) => self.refuse(from, &refusal.0),
        }
    }

    /// Sends cards to their best place.
    pub fn send(self, from: Source) {
        let to = advice::best_target(&self.table.read_untracked(), from);
        match to {
            Some(to) => self.play(Move::Shift(from, to)),
            None => self.refuse(from, "Nothing there can move."),
        }
    }

    /// Picks up a pile's top `count` cards, or puts down there as much of the picked run as fits.
    pub fn pick_or_put(self, pile: Pile, count: usize) {
        if !self.is_open() {
            return;
        }
        let table = self.table.get_untracked();
        let picked = self.picked.try_update(Option::take).flatten();
        self.cursor.set((pile, count));
        match (picked, pile.source(count), pile.target()) {
            (_, None, _) => self.play(Move::Draw),
            (Some(from), ..) if Pile::of(from) == pile => notices::announce("Put back."),
            (Some(from), _, Some(to)) => {
                let mut runs = (1..=13).filter_map(|count| Pile::of(from).source(count));
                self.play(Move::Shift(runs.find(|&run| table.check(run, to).is_ok()).unwrap_or(from), to));
            }
            (_, Some(from), _) => match table.card_at(from) {
                Some(card) => {
                    self.picked.set(Some(from));
                    notices::announce(&format!("Picked up the {}.", card.name()));
                }
                None => notices::announce(&pile.label(&table)),
            },
        }
    }

    fn refuse(self, from: Source, reason: &str) {
        notices::announce(reason);
        audio::play(&[Tone::buzz(130.0, 70)]);
        self.refused.set(Some(from));
        self.shake.after(SHAKE_MS, move || self.refused.set(None));
    }
}
