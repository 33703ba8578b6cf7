//! The guess list, which is fetched while the player is already typing.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::assets;
use crate::drivers::Session;
use crate::games::wordle::lists::{GUESSES_FILE, Guesses, answers};
use crate::games::wordle::word::Word;

pub const MISSING: &str = "The word list did not arrive. Check your connection and try again.";

#[derive(Clone, Copy)]
pub struct Lexicon(StoredValue<Option<Rc<Guesses>>, LocalStorage>);

impl Lexicon {
    pub fn fetching(session: Session) -> Lexicon {
        let lexicon = Lexicon(StoredValue::new_local(None));
        session.spawn(async move { drop(lexicon.load().await) });
        lexicon
    }

    /// Asks again if the list has not arrived.
    pub async fn load(self) -> Option<Rc<Guesses>> {
        if self.0.get_value().is_none()
            && let Some(bytes) = assets::fetch_bytes(GUESSES_FILE).await
            && let Some(guesses) = str::from_utf8(&bytes).ok().and_then(Guesses::decode)
        {
            self.0.set_value(Some(Rc::new(guesses)));
        }
        self.0.get_value()
    }

    /// `None` if only the list that has not arrived could tell.
    pub fn knows(self, word: Word) -> Option<bool> {
        if answers().contains(&word) { Some(true) } else { Some(self.0.get_value()?.contains(word)) }
    }
}

pub fn unknown(word: Word) -> String {
    format!("{word} is not in the word list.")
}
