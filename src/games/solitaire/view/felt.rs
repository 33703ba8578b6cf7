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

/// All that shows and is not part of the game.
#[derive(Clone, Copy)]
pub struct Handling {
    /// The board's width and height.
    pub size: (f64, f64),
    /// Cards glide between piles, but jump to their places when the board is first measured or resized.
    pub is_resizing: bool,
    /// The class of the animation that the whole table is in, if any.
    pub scene: &'static str,
    pub grip: Option<Grip>,
    /// What the keyboard or a screen reader has picked up.
    pub picked: Option<Source>,
    /// A pile, and how many of its cards.
    pub cursor: (Pile, usize),
    pub shows_cursor: bool,
    pub hinted: Option<Move>,
    pub refused: Option<Source>,
}

impl Handling {
    pub fn is_dragging(self) -> bool {
        self.grip.is_some_and(|grip| grip.offset.is_some())
    }
}

/// Methods that give a value are reactive.
#[derive(Clone, Copy)]
pub struct Felt {
    pub game: cabinet::Table<Solitaire>,
    /// Whether the game is playing itself out.
    pub finishing: Memo<bool>,
    /// One signal, as Leptos compiles its code once for each type that a signal holds.
    handling: RwSignal<Handling>,
    shake: Timer,
}

impl Felt {
    pub fn new(game: cabinet::Table<Solitaire>) -> Felt {
        let finishes = |game: &Solitaire| advice::finish(game.table()).is_some();
        let felt = Felt {
            game,
            finishing: Memo::new(move |_| game.with(finishes) && game.cabinet.is_live()),
            handling: RwSignal::new(Handling {
                size: (0.0, 0.0),
                is_resizing: true,
                scene: "",
                grip: None,
                picked: None,
                cursor: (Pile::Stock, 1),
                shows_cursor: false,
                hinted: None,
                refused: None,
            }),
            shake: Timer::default(),
        };
        // Whatever was in hand may no longer be there.
        game.on_change(move |_| {
            felt.change(&|it| (it.grip, it.picked, it.refused, it.cursor.1) = (None, None, None, 1));
        });
        felt
    }

    pub fn table(self) -> Table {
        self.game.with(|game| game.table().clone())
    }

    pub fn layout(self) -> Layout {
        let (width, height) = self.handling().size;
        Layout::fit(width, height, self.game.cabinet.preference("hand") == "left")
    }

    pub fn handling(self) -> Handling {
        self.handling.get()
    }

    pub fn change(self, change: &dyn Fn(&mut Handling)) {
        self.handling.update(change);
    }

    /// Whether the player may move.
    pub fn is_open(self) -> bool {
        self.game.cabinet.is_live() && !self.finishing.get()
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
        let to = advice::best_target(&self.table(), from);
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
        let table = self.table();
        let picked = self.handling().picked;
        self.change(&|it| (it.picked, it.cursor) = (None, (pile, count)));
        match (picked, pile.source(count), pile.target()) {
            (_, None, _) => self.play(Move::Draw),
            (Some(from), ..) if Pile::of(from) == pile => notices::announce("Put back."),
            (Some(from), _, Some(to)) => {
                let mut runs = (1..=13).filter_map(|count| Pile::of(from).source(count));
                self.play(Move::Shift(runs.find(|&run| table.check(run, to).is_ok()).unwrap_or(from), to));
            }
            (_, Some(from), _) => match table.card_at(from) {
                Some(card) => {
                    self.change(&|it| it.picked = Some(from));
                    notices::announce(&format!("Picked up the {}.", card.name()));
                }
                None => notices::announce(&pile.label(&table)),
            },
        }
    }

    fn refuse(self, from: Source, reason: &str) {
        notices::announce(reason);
        audio::play(&[Tone::buzz(130.0, 70)]);
        self.change(&|it| it.refused = Some(from));
        self.shake.after(SHAKE_MS, move || self.change(&|it| it.refused = None));
    }
}
