//! The data that a game hands to the cabinet.

use std::rc::Rc;

use leptos::prelude::*;

use super::Cabinet;
use crate::play::{Ranking, clock_text};
use crate::shell::controls::{Action, Content};

/// A game's stylesheet can set `--aspect` on its `[data-game]` to its board's width over height.
#[derive(Default)]
pub struct Parts {
    pub figures: Vec<Figure>,
    /// Sits centred in the stage, a size container: `cqw`, `cqh` and `cqmin` measure the room it has.
    pub board: Option<AnyView>,
    pub pad: Option<Pad>,
    /// A panel under the board on a phone, and beside it elsewhere.
    pub side: Option<AnyView>,
    /// They stand between `New game` and `Options`.
    pub actions: Vec<Action>,
    /// More for the options sheet, after the entry's options and preferences.
    pub more_options: Option<Content>,
    /// What is offered beside `Retry` when a deal could not be made.
    pub without_engine: Vec<Action>,
}

pub enum Pad {
    /// Shown only on a touch screen.
    Touch(AnyView),
    /// Always shown, as a keyboard or a number pad is.
    Always(AnyView),
}

pub struct Figure {
    pub(super) label: &'static str,
    pub(super) value: Rc<dyn Fn() -> String>,
}

impl Figure {
    pub fn new(label: &'static str, value: impl Fn() -> String + 'static) -> Figure {
        Figure { label, value: Rc::new(value) }
    }
}

/// What the result card says.
#[derive(Clone, Default)]
pub struct Verdict {
    pub title: String,
    /// One sentence, or nothing.
    pub line: String,
    /// `(label, value)`. They go on the shared card too, so they spoil nothing.
    pub facts: Vec<(&'static str, String)>,
    /// Spoiler-free lines for the shared text.
    pub share: String,
    pub extra: Option<Content>,
    pub actions: Vec<Action>,
    /// How long the card waits for the last move's animation.
    pub delay_ms: u32,
}

impl Cabinet {
    pub fn score_figure(self) -> Figure {
        Figure::new("Score", move || self.score().to_string())
    }

    pub fn best_figure(self) -> Figure {
        Figure::new("Best", move || {
            let (best, ranking) = (self.inner().best.get(), self.ranking());
            let is_rival = ranking == Ranking::HighScore && !self.is_assisted() && !self.is_watching();
            best.max(is_rival.then(|| self.score())).map_or("–".to_owned(), |best| ranking.text(best))
        })
    }

    /// The time played. A turn-based game that shows it can be paused.
    pub fn clock_figure(self) -> Figure {
        self.inner().hooks.borrow_mut().shows_clock = true;
        Figure::new("Time", move || clock_text(self.tally().ms))
    }
}
