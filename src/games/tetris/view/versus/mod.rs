//! Versus on the page: the bot's field, the meters, and what is heard of an exchange.

mod commentary;
mod draw;

use leptos::prelude::*;

use super::super::rules::Event;
use super::super::versus::{News, Versus};
use super::flourishes::Flourishes;
use super::layout::{CELL, FIELD};
use super::readout::Gist;
use crate::browser::{Pen, Surface, effect};
use crate::drivers::use_session;
pub use commentary::{in_words, summary};

/// The canvas beside the player's, which the stylesheet shows only where there is room.
#[derive(Clone, Copy)]
pub struct Beside {
    surface: Surface,
    cleared: Trigger,
    picture: StoredValue<Picture>,
}

#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Hidden,
    Outdated,
    /// Of the bot's field, with this many rows due in its meter.
    Of(Gist, u32),
}

impl Beside {
    pub fn new() -> Beside {
        let cleared = Trigger::new();
        let surface = Surface::new(FIELD, move || cleared.notify());
        Beside { surface, cleared, picture: StoredValue::new(Picture::Hidden) }
    }

    fn outdate(self) {
        if self.picture.get_value() != Picture::Hidden {
            self.picture.set_value(Picture::Outdated);
        }
    }
}

/// `own` is the player's canvas, whose frames draw this one too, and whose description covers it.
#[component]
pub fn RivalField(beside: Beside, own: Surface) -> impl IntoView {
    let session = use_session();
    let is_versus = Memo::new(move |_| session.setup().options.get("mode") == "versus");
    effect(move || {
        beside.cleared.track();
        if let Some(canvas) = beside.surface.node.get_untracked() {
            beside.picture.set_value(if canvas.client_width() > 0 {
                Picture::Outdated
            } else {
                Picture::Hidden
            });
            own.outdate();
        }
    });
    move || {
        is_versus
            .get()
            .then(|| view! { <canvas class="rival" node_ref=beside.surface.node aria-hidden="true" /> })
    }
}

pub struct VersusScene {
    beside: Beside,
    /// Those of the bot's field, which are silent.
    flourishes: Flourishes,
}

impl VersusScene {
    pub fn new(beside: Beside) -> VersusScene {
        VersusScene { beside, flourishes: Flourishes::default() }
    }

    pub fn reset(&mut self) {
        self.flourishes = Flourishes::default();
        self.beside.outdate();
    }

    /// `own` are the flourishes of the player's field.
    pub fn react(&mut self, versus: &Versus, news: &News, own: &mut Flourishes) {
        self.beside.outdate();
        match *news {
            News::Player(feat, exchange) => commentary::on_player(feat, exchange, own),
            News::Rival(feat, exchange) => {
                self.flourishes.rise += f64::from(exchange.risen) * CELL;
                commentary::on_rival(versus, feat, exchange, &mut self.flourishes);
            }
            News::RivalField(Event::Dropped(piece, rows)) => self.flourishes.trail = Some((piece, rows, 0.0)),
            News::RivalField(Event::Locked { ref rows, .. }) => self.flourishes.flash = (rows.clone(), 0.0),
            News::RivalField(_) => {}
            News::Wave(rows) => commentary::on_wave(versus, rows),
        }
    }

    /// `pen` is the player's. Says whether another frame would look different.
    pub fn draw(&mut self, pen: &Pen, versus: &Versus, seconds: f64) -> bool {
        let was_busy = self.flourishes.is_busy();
        self.flourishes.advance(seconds);
        draw::own(pen, versus);
        let picture = Picture::Of(Gist::of(&versus.rival_field), versus.rival.meter.rows_due(versus.ticks()));
        match self.beside.picture.get_value() {
            Picture::Hidden => draw::small_rival(pen, versus, &self.flourishes),
            shown if shown == picture && !was_busy => {}
            _ => {
                if let Some(pen) = self.beside.surface.fresh_pen() {
                    draw::rival(&pen, versus, &self.flourishes);
                    self.beside.picture.set_value(picture);
                }
            }
        }
        self.flourishes.is_busy()
    }
}
