//! When the result card rises, and when it listens.

use leptos::prelude::*;

use super::comparison::verdict;
use crate::browser::{Timer, audio, effect, notices};
use crate::components::share::Summary;
use crate::drivers::{Ending, Session};
use crate::play::Status;
use crate::play::challenge::Challenge;
use crate::progress::Finish;

/// So that a last frantic tap does not restart the game.
const DEAF_MS: u32 = 500;

/// The state of the result card. It is in the context of a game's page.
#[derive(Clone, Copy)]
pub struct Card {
    content: RwSignal<Option<(Summary, Finish)>>,
    is_shown: RwSignal<bool>,
    is_listening: RwSignal<bool>,
    timer: Timer,
}

pub fn use_card() -> Card {
    expect_context()
}

impl Default for Card {
    fn default() -> Self {
        let [is_shown, is_listening] = [false; 2].map(RwSignal::new);
        Card { content: RwSignal::new(None), is_shown, is_listening, timer: Timer::default() }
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

    pub(super) fn follow(self, session: Session, summary: Callback<(), Summary>) {
        effect(move || {
            let ending = session.ending();
            untrack(|| {
                self.timer.cancel();
                self.is_shown.set(false);
                self.is_listening.set(false);
                self.content.set(ending.clone().map(|ending| (summarise(session, summary), ending.finish)));
                match (ending, self.content()) {
                    (Some(Ending { is_fresh: true, .. }), Some((summary, finish))) => {
                        self.timer.after(summary.delay_ms, move || {
                            self.raise();
                            celebrate(session, &summary, &finish);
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

pub(super) fn badge(Finish { outcome, rank, .. }: &Finish) -> Option<String> {
    Some(match ((*rank)?, outcome.assisted) {
        (1, false) => "New best".to_owned(),
        (1, true) => "New assisted best".to_owned(),
        (rank, _) => format!("No. {rank} in your top ten"),
    })
}

fn celebrate(session: Session, Summary { title, line, .. }: &Summary, finish: &Finish) {
    let stop = if title.ends_with('!') { "" } else { "." };
    let compared = (Challenge::of(&finish.outcome, session.ranking()).zip(session.rival()))
        .map_or_else(String::new, |(ours, rival)| verdict(session, ours, &rival).1 + " ");
    notices::announce(&format!("{title}{stop} {line} {compared}{}", badge(finish).unwrap_or_default()));
    let steps: &[u32] = match session.status() {
        Some(Status::Won) => &[5, 7, 8, 10],
        Some(Status::Drawn) => &[4, 4],
        _ => &[3, 2, 0],
    };
    audio::play_steps(steps);
}
