//! When the result card rises, and when it listens.

use leptos::prelude::*;

use crate::browser::{Timer, effect};
use crate::components::share::Summary;
use crate::drivers::{Ending, Session};
use crate::progress::Finish;

/// So that a last frantic tap does not restart the game.
const DEAF_MS: u32 = 500;

/// The state of the result card. It is in the context of a game's page.
#[derive(Clone, Copy)]
pub struct Card {
    content: RwSignal<Option<(Summary, Finish)>>,
    is_shown: RwSignal<bool>,
    is_listening: RwSignal<bool>,
    /// Whether the ending has just happened, and has yet to be cheered.
    is_fresh: StoredValue<bool>,
    timer: Timer,
}

pub fn use_card() -> Card {
    expect_context()
}

impl Default for Card {
    fn default() -> Self {
        let [is_shown, is_listening] = [false; 2].map(RwSignal::new);
        let (content, is_fresh) = (RwSignal::new(None), StoredValue::new(false));
        Card { content, is_shown, is_listening, is_fresh, timer: Timer::default() }
    }
}

impl Card {
    pub fn is_shown(self) -> bool {
        self.is_shown.get()
    }

    /// Whether it has been up for long enough to take input, even if it was dismissed since.
    pub fn is_listening(self) -> bool {
        self.is_listening.get()
    }

    pub fn dismiss(self) {
        self.is_shown.set(false);
    }

    pub(super) fn bring_back(self) {
        self.is_shown.set(true);
    }

    pub(super) fn content(self) -> Option<(Summary, Finish)> {
        self.content.get()
    }

    /// True once for a fresh ending, so that a card that is brought back does not cheer again.
    pub(super) fn take_freshness(self) -> bool {
        std::mem::take(&mut self.is_fresh.write_value())
    }

    pub(super) fn follow(self, session: Session, summary: Callback<(), Summary>) {
        effect(move || {
            let ending = session.ending();
            untrack(|| {
                self.timer.cancel();
                self.is_shown.set(false);
                self.is_listening.set(false);
                self.is_fresh.set_value(false);
                self.content.set(ending.clone().map(|ending| (summarise(session, summary), ending.finish)));
                match (ending, self.content()) {
                    (Some(Ending { is_fresh: true, .. }), Some((summary, _))) => {
                        self.timer.after(summary.delay_ms, move || {
                            self.is_fresh.set_value(true);
                            self.raise();
                        });
                    }
                    (Some(_), _) => self.raise(),
                    (None, _) => {}
                }
            });
        });
    }

    fn raise(self) {
        self.is_shown.set(true);
        self.timer.after(DEAF_MS, move || self.is_listening.set(true));
    }
}

fn summarise(session: Session, summary: Callback<(), Summary>) -> Summary {
    let mut summary = summary.run(());
    if session.is_out_of_time() {
        (summary.title, summary.line) = ("A whole day".to_owned(), "A run ends after 24 hours.".to_owned());
    }
    summary
}
