//! Turns key presses into moves. The row being typed is no part of the game until it is accepted.

use leptos::prelude::*;

use super::WordleTable;
use super::lexicon::{self, Lexicon};
use crate::browser::audio::{self, Tone};
use crate::games::wordle::rules::{Event, Move, Wordle};
use crate::games::wordle::word::{LENGTH, Word};
use crate::shell::cabinet::Change;
use crate::shell::letter_keys::Press;
use crate::shell::notices;

const HARD_PREFERENCE: &str = "hard";

#[derive(Clone, Default)]
pub struct Draft {
    pub letters: String,
    /// How often this row has been refused.
    pub refusals: u32,
    /// Whether it has been entered, and waits for the guess list.
    pub is_waiting: bool,
    /// Whether the row above was judged on this page, and so turns over.
    pub follows_fresh_row: bool,
    /// What was pressed while it waited.
    backlog: Vec<Press>,
    /// The notice of its last refusal.
    complaint: String,
}

#[derive(Clone, Copy)]
pub struct Typist {
    pub draft: RwSignal<Draft>,
    table: WordleTable,
    lexicon: Lexicon,
}

impl Typist {
    pub fn new(table: WordleTable, lexicon: Lexicon) -> Typist {
        let draft = RwSignal::new(Draft::default());
        table.on_change(move |change| {
            if !matches!(change, Change::Played([Event::Eased])) {
                notices::withdraw(&draft.get().complaint);
                draft.set(Draft {
                    follows_fresh_row: matches!(change, Change::Played(_)),
                    ..Draft::default()
                });
            }
        });
        Typist { draft, table, lexicon }
    }

    pub fn press(self, press: Press) {
        let mut draft = self.draft.get();
        match press {
            _ if !self.table.cabinet.is_live() => return,
            // Deleting at once takes the waiting guess back.
            _ if draft.is_waiting && (press != Press::Delete || !draft.backlog.is_empty()) => {
                draft.backlog.push(press)
            }
            Press::Enter => return self.enter(),
            Press::Letter(_) if draft.letters.len() == LENGTH => return,
            Press::Letter(letter) => {
                draft.letters.push(letter);
                audio::play(&[Tone::wood(520.0, 30).volume(0.4)]);
                notices::announce(&letter.to_string());
            }
            Press::Delete => {
                let Some(letter) = draft.letters.pop() else { return };
                draft.is_waiting = false;
                notices::announce(&format!("{letter} deleted"));
            }
        }
        self.draft.set(draft);
    }

    /// Before the first guess, hard mode is only the player's preference.
    pub fn is_hard(self) -> bool {
        if self.is_open() {
            self.table.cabinet.preference(HARD_PREFERENCE) == "on"
        } else {
            self.table.with(Wordle::is_hard)
        }
    }

    pub fn hard_mode_obstacle(self) -> Option<&'static str> {
        (!self.is_open() && !self.is_hard())
            .then_some("Hard mode can only be turned on before the first guess.")
    }

    pub fn toggle_hard_mode(self) {
        let turns_on = !self.is_hard();
        self.table.cabinet.set_preference(HARD_PREFERENCE, if turns_on { "on" } else { "off" });
        if !self.is_open() {
            let _ = self.table.play(Move::Ease);
        }
    }

    /// Whether the next guess opens a game, this one or the next.
    fn is_open(self) -> bool {
        self.table.with(|game| game.rows().is_empty()) || self.table.cabinet.is_over()
    }

    fn enter(self) {
        let Some(word) = Word::parse(&self.draft.get().letters) else {
            return self.refuse("Not enough letters.".to_owned());
        };
        // A challenge's word is accepted whatever the lists say.
        let is_answer = self.table.with(Wordle::answer) == Some(word);
        match self.lexicon.knows(word).map(|is_known| is_known || is_answer) {
            None => self.wait_for_list(),
            Some(false) => self.refuse(lexicon::unknown(word)),
            Some(true) => {
                let step =
                    if self.is_open() && self.is_hard() { Move::OpenHard(word) } else { Move::Guess(word) };
                if let Err(refusal) = self.table.play(step) {
                    self.refuse(refusal.0);
                }
            }
        }
    }

    fn wait_for_list(self) {
        self.draft.update(|draft| draft.is_waiting = true);
        notices::announce("Checking the word.");
        self.table.cabinet.spawn(async move {
            let has_arrived = self.lexicon.load().await.is_some();
            let waited = self.draft.get();
            if !waited.is_waiting {
                return;
            }
            self.draft.set(Draft { is_waiting: false, backlog: Vec::new(), ..waited });
            if !has_arrived {
                return self.refuse(lexicon::MISSING.to_owned());
            }
            self.enter();
            waited.backlog.into_iter().for_each(|press| self.press(press));
        });
    }

    fn refuse(self, reason: String) {
        let draft = self.draft.get();
        notices::withdraw(&draft.complaint);
        notices::notify(&reason);
        audio::play(&[Tone::buzz(160.0, 140)]);
        audio::vibrate(40);
        self.draft.set(Draft { refusals: draft.refusals.wrapping_add(1), complaint: reason, ..draft });
    }
}
